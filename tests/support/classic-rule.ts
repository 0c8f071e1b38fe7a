/** Runs in the page: storage starts with the classic first click chosen, as `layoutAfter` expects. */
export async function chooseClassicRule() {
  const record = { kind: 'choices', id: 'minesweeper', version: 1, data: { openingStart: false } };
  const { prototype } = IDBDatabase;
  const create = Reflect.get(prototype, 'createObjectStore');
  prototype.createObjectStore = function (name, options) {
    const store = create.call(this, name, options);
    if (name === 'records') store.put(record);
    return store;
  };
  // WebDriver runs this only after the page, which may have made its database already.
  if (document.readyState === 'loading' || (await indexedDB.databases()).length === 0) return;
  const opening = indexedDB.open('diversions');
  await new Promise((opened) => (opening.onsuccess = opened));
  const adding = opening.result
    .transaction('records', 'readwrite')
    .objectStore('records')
    .add(record);
  adding.onerror = (alreadyChosen) => alreadyChosen.preventDefault();
  opening.result.close();
}
