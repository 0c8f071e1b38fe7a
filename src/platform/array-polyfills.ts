// What Chrome 109 lacks. The build imports this into each module that calls one of them.

const methods = {
  toReversed<T>(this: T[]): T[] {
    return [...this].reverse();
  },
  toSorted<T>(this: T[], compare?: (a: T, b: T) => number): T[] {
    return [...this].sort(compare);
  },
  toSpliced<T>(this: T[], ...change: Parameters<T[]['splice']>): T[] {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with<T>(this: T[], index: number, value: T): T[] {
    if (index >= this.length || index < -this.length) throw new RangeError(`No index ${index}`);
    const copy = [...this];
    copy[index < 0 ? this.length + index : index] = value;
    return copy;
  },
};

for (const [name, value] of Object.entries(methods)) {
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}

export {};
