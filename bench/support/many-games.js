/** In the page: stores the figures and results of this many Expert games, by a player who improves. */
export async function storeExpertGames(count) {
  const games = Array.from({ length: count }, (_, n) => {
    const luck = (Math.sin(n * n + 1) + 1) / 2;
    const won = n % 3 !== 1;
    const bbbv = 140 + ((n * 37) % 60);
    const solved = won ? bbbv : Math.floor(bbbv * luck);
    const [left, right, chords] = [solved >> 1, solved >> 2, Math.floor(solved * (0.4 + luck / 4))];
    return {
      ...{ kind: 'classic', level: 'expert', width: 30, height: 16, mines: 99 },
      ...{ won, bbbv, solved, left, right, chords, clicks: left + right + chords },
      ...{ wasted: solved >> 3, zini: 125, flagless: false, noGuessing: false },
      date: Date.now() - (count - n) * 1_800_000,
      milliseconds: Math.round(solved * (800 - (300 * n) / count + 150 * luck)),
      cause: won ? undefined : ['forced', 'needless', 'forced', 'blunder', 'needless'][n % 5],
    };
  });

  const opening = indexedDB.open('diversions');
  await new Promise((opened) => (opening.onsuccess = opened));
  const transaction = opening.result.transaction('records', 'readwrite');
  const put = (kind, id, data) =>
    transaction.objectStore('records').put({ kind, id, version: 2, data });
  for (const game of games) {
    const id = crypto.randomUUID();
    put('minesweeper-game-figures', id, game);
    put('minesweeper-result', id, {
      listedAt: game.date,
      level: 'classic/expert',
      winningTime: game.won ? game.milliseconds : undefined,
      counts: 'yes',
    });
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  opening.result.close();
}
