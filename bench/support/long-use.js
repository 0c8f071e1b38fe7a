/** In the page: stores full tables of best times, 10,000 games of Pairs and 50 added card sets. */
export async function fillDatabase() {
  const records = [];
  const add = (kind, id, data) => records.push({ kind, id, version: 2, data });
  const list = (length, make) => Array.from({ length }, (_, index) => make(index));

  const levels = ['beginner', 'intermediate', 'expert', ...list(7, (n) => `level-${n}`)];
  for (const kind of ['classic', 'annoying']) {
    for (const level of levels) {
      for (const choices of [[], ['openingStart'], ['flagToWin'], ['openingStart', 'flagToWin']]) {
        for (const milliseconds of list(10, (n) => 20_000 + n)) {
          const [id, table] = [crypto.randomUUID(), { kind, level, choices }];
          add('minesweeper-best-time', id, { table, id, date: 1e12, milliseconds, bbbv: 30 });
          add('minesweeper-player', id, 'Sophie');
        }
      }
    }
  }
  for (const game of list(10_000, (n) => n)) {
    const tactics = { type: 'forgetful', forgetfulness: game % 100 };
    add('pairs-result', crypto.randomUUID(), {
      ...{ columns: 6, rows: 4, differentCards: 12, date: 1e12 + game, attempts: 30 },
      players: [
        { name: 'Sophie', pairs: game % 13 },
        { name: 'Forgetful', tactics, pairs: 12 - (game % 13) },
      ],
    });
  }

  const picture = (size) => ({
    type: 'image/png',
    bytes: crypto.getRandomValues(new Uint8Array(size)).buffer,
    pixelArt: false,
  });
  for (const id of list(50, (n) => `set-${n}`)) {
    add('pairs-set', id, {
      id,
      revision: id,
      name: id,
      pairCount: 32,
      cover: picture(8000),
    });
    add('pairs-cards', `${id}/${id}`, {
      cardSize: { width: 100, height: 100 },
      pairs: list(32, (n) => ({ first: { name: `Card ${n}`, picture: picture(30_000) } })),
    });
  }

  const opening = indexedDB.open('diversions');
  await new Promise((opened) => (opening.onsuccess = opened));
  const transaction = opening.result.transaction('records', 'readwrite');
  for (const record of records) transaction.objectStore('records').put(record);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  opening.result.close();
}
