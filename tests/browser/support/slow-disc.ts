/**
 * Lets so many more writes through, and then holds up every transaction until the page is left, as
 * a very slow disc would. The function that it gives waits for those that were let through.
 */
export async function stallDisc(page, writes = 0) {
  await page.evaluate((writes) => {
    const { transaction } = IDBDatabase.prototype;
    const passed = (window.passedWrites = []);
    IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
      if (mode === 'readwrite' && passed.length >= writes) {
        IDBDatabase.prototype.transaction = transaction;
        const all = [...this.objectStoreNames];
        const inTheWay = this.transaction(all, 'readwrite').objectStore(all[0]);
        const stay = () => (inTheWay.count(0).onsuccess = stay);
        stay();
        return this.transaction(stores, mode, ...rest);
      }
      const begun = transaction.call(this, stores, mode, ...rest);
      const ended = (end) => ['complete', 'abort'].map((type) => begun.addEventListener(type, end));
      if (mode === 'readwrite') passed.push(new Promise(ended));
      return begun;
    };
  }, writes);
  return () => page.evaluate(() => Promise.all(window.passedWrites).then(() => {}));
}
