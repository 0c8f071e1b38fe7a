export interface TabMemory<T> {
  get(): T | undefined;
  set(value: T | undefined): void;
}

/** A value that lasts through a reload, in this tab alone. Where storage is blocked, there is none. */
export function tabMemory<T>(name: string): TabMemory<T> {
  const key = `diversions/${name}`;
  return {
    get: () => unlessBlocked(() => (JSON.parse(sessionStorage.getItem(key) ?? '[]') as T[])[0]),
    set: (value) =>
      unlessBlocked(() =>
        sessionStorage.setItem(key, JSON.stringify(value === undefined ? [] : [value])),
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
