export interface TabFlag {
  isSet(): boolean;
  set(value: boolean): void;
}

/** A switch that lasts through a reload, in this tab alone. Where storage is blocked, it is off. */
export function tabFlag(name: string): TabFlag {
  const key = `diversions-${name}`;
  return {
    isSet: () => unlessBlocked(() => sessionStorage.getItem(key) !== null) ?? false,
    set: (value) =>
      unlessBlocked(() =>
        value ? sessionStorage.setItem(key, '') : sessionStorage.removeItem(key),
      ),
  };
}

function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
