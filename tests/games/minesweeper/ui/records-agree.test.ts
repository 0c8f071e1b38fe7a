import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newBrowser, openTab } from '../../../support/tabs';
import { gameOn } from '../rules/drawn-field';

const source = '../../../../src';
const [mine, safe] = [1, [0, 2]];

/** Minesweeper's store and the kit's games, with no windows. */
async function open() {
  const tab = await openTab(async () => ({
    ...(await import(`${source}/kit/stored-games`)),
    ...(await import(`${source}/platform/storage/commits`)),
    ...(await import(`${source}/wimp/backup/plan-restore`)),
    ...(await import(`${source}/games/minesweeper/formats/recording`)),
    ...(await import(`${source}/games/minesweeper/rules/rules`)),
    ...(await import(`${source}/games/minesweeper/store/saved`)),
    ...(await import(`${source}/games/minesweeper/store/records`)),
    ...(await import(`${source}/games/minesweeper/store/enter-game`)),
    ...(await import(`${source}/games/minesweeper/store/backup-parts`)),
  }));
  const format = { setUp: tab.setUpSchema, move: tab.moveSchema, description: () => 'games' };
  tab.games = new tab.StoredGames(tab.state, 'game', tab.minesweeperRules, format);
  tab.games.onmoved = (game, { ended }) => ended && tab.enterGame(game.id, game.state, 'Ada');
  await tab.state.load();
  await tab.state.take();
  return tab;
}

const dump = (tab) => tab.transact('readonly', ({ records }) => records.getAll());

/** Gives the number of changes. */
async function restore(tab, records) {
  const { mergings } = await (await tab.planRestore([tab], records))();
  const changes = mergings.flatMap((merging) => merging.changes);
  await tab.transact('readwrite', (stores) =>
    Promise.all(changes.map((change) => tab.makeChange(change, stores))),
  );
  await tab.state.readAll(true);
  return changes.length;
}

/** Makes one move, on a new board if the last is over. It notes how each game ends. */
function move(tab, { wins, time }, ended) {
  let game = tab.games.get('classic');
  if (!game || game.phase === 'over') {
    const { setUp, moves } = gameOn(['.*.']);
    game = tab.games.put('classic', { setUp: { ...setUp, level: 'beginner' }, moves });
  }
  const isFirst = game.phase === 'ready';
  const square = isFirst ? safe[0] : wins ? safe[1] : mine;
  game.make([{ type: 'open', square }], isFirst ? 0 : time);
  if (!isFirst) ended.set(game.id, wins ? time : undefined);
}

const moves = fc.record({ wins: fc.boolean(), time: fc.integer({ min: 1, max: 99_999 }) });
const steps = fc.oneof(
  { weight: 3, arbitrary: fc.record({ play: fc.array(moves, { minLength: 1, maxLength: 6 }) }) },
  fc.record({
    stop: fc.constantFrom('leave', 'crash'),
    writes: fc.nat(3),
    play: fc.array(moves, { maxLength: 6 }),
  }),
  fc.constant({ handOver: true }),
  fc.constant({ backUp: true }),
  fc.record({ restore: fc.nat() }),
);

/** Plays in a browser of its own, and checks it. Gives the games that it knows, and its backups. */
async function live(script, backups) {
  newBrowser();
  let [tab, other] = [await open(), undefined];
  /** Every game that has ended, and the ids of those that must not be lost. */
  const [ended, safeIds] = [new Map(), new Set()];

  for (const step of script) {
    const now = new Map();
    if (step.stop) {
      await tab.written();
      tab.writesLeft = step.writes;
    }
    for (const [place, one] of (step.play ?? []).entries()) {
      move(tab, one, now);
      if (step.stop && place < step.writes) await tab.written();
    }
    for (const [id, time] of now) ended.set(id, time);
    if (step.stop !== 'crash') for (const id of now.keys()) safeIds.add(id);
    if (step.stop) {
      tab[step.stop]();
      tab = await open();
      continue;
    }
    if (step.play) continue;
    await tab.written();
    if (step.handOver) {
      [tab, other] = [other ?? (await open()), tab];
      await tab.state.take();
    }
    if (step.backUp) backups.push({ records: await dump(tab), ended: new Map(ended) });
    const backup = backups[step.restore % backups.length];
    if (!backup) continue;
    await restore(tab, backup.records);
    expect(await restore(tab, backup.records)).toBe(0);
    for (const { id } of backup.records.filter(({ kind }) => kind === 'minesweeper-result')) {
      if (!ended.has(id)) ended.set(id, backup.ended.get(id));
      safeIds.add(id);
    }
  }

  tab.leave();
  const last = await open();
  await last.saved.results.load();
  const ids = [...last.saved.results.all.keys()];
  expect(ids).toEqual(expect.arrayContaining([...safeIds]));
  expect([...ended.keys()]).toEqual(expect.arrayContaining(ids));
  const times = ids.flatMap((id) => ended.get(id) ?? []).sort((a, b) => a - b);
  const { played = 0, won = 0 } = last.tallies().get('classic/beginner') ?? {};
  expect([played, won]).toEqual([ids.length, times.length]);
  const best = last.bestTimesIn({ kind: 'classic', level: 'beginner', choices: [] });
  expect(best.map(({ milliseconds }) => milliseconds)).toEqual(times.slice(0, 10));
  for (const id of ids) expect(await last.saved.replays.load(id)).toBeDefined();
  // The board never disagrees with the records.
  const game = last.games.get('classic');
  if (game) expect(ids.includes(game.id)).toBe(game.phase === 'over');
  backups.push({ records: await dump(last), ended });
}

test('the records agree with the games played, through any stop, hand-over and restore', async () => {
  const script = fc.array(steps, { minLength: 3, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(script, script, async (there, here) => {
      const backups = [];
      await live(there, backups);
      await live(here, backups);
    }),
    { numRuns: 20 },
  );
});
