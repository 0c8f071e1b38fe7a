/** Runs in the page: storage starts with the classic first click chosen, as `layoutAfter` expects. */
export function chooseClassicRule() {
  const { prototype } = IDBDatabase;
  const create = Reflect.get(prototype, 'createObjectStore');
  prototype.createObjectStore = function (name, options) {
    const store = create.call(this, name, options);
    const data = { openingStart: false };
    if (name === 'records') store.put({ kind: 'choices', id: 'minesweeper', version: 1, data });
    return store;
  };
}
