/** In the page: stores the records that 10,000 games and 50 added card sets would leave. */
export async function fillDatabase() {
  const records = [];
  const add = (kind, id, data) => records.push({ kind, id, version: 1, data });
  const list = (length, make) => Array.from({ length }, (_, index) => make(index));

  const levels = ['beginner', 'intermediate', 'expert', ...list(7, (n) => `level-${n}`)];
  for (const kind of ['classic', 'annoying']) {
    for (const level of levels) {
      const times = list(100, (n) => 20_000 + n);
      add('minesweeper-tally', `${kind}/${level}`, {
        played: 250,
        won: 120,
        streak: 1,
        longestStreak: 9,
        times,
      });
      for (const choices of [[], ['openingStart'], ['flagToWin'], ['openingStart', 'flagToWin']]) {
        const best = (n) => ({
          id: `${n}`,
          name: 'Sophie',
          date: 1e12,
          milliseconds: times[n],
          bbbv: 30,
        });
        add('minesweeper-best-times', [kind, level, ...choices].join('/'), {
          kind,
          level,
          choices,
          times: list(10, best),
        });
      }
    }
  }
  add('pairs-results', 'tallies', {
    opponents: list(100, (forgetfulness) => ({
      opponent: 'forgetful',
      forgetfulness,
      won: 15,
      drawn: 5,
      lost: 10,
    })),
    solo: list(100, (n) => ({
      columns: 2 + 2 * (n % 10),
      rows: 4 + Math.floor(n / 10),
      differentCards: 4,
      played: 20,
      fewestAttempts: 200,
    })),
  });

  const picture = (size) => ({
    type: 'image/png',
    bytes: crypto.getRandomValues(new Uint8Array(size)).buffer,
    pixelArt: false,
  });
  for (const id of list(50, (n) => `set-${n}`)) {
    add('pairs-card-set', id, {
      id,
      revision: 'first',
      name: id,
      pairCount: 32,
      cover: picture(8000),
    });
    add('pairs-cards', `${id}/first`, {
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
