import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { pairs } from '../../../../src/games/pairs';
import { writeLink } from '../../../../src/games/pairs/cardsets/links/link';
import { dealBigger } from '../../../../src/games/pairs/ui/dealing/deal-bigger';
import { storedRecords } from '../../../support/database';
import { launch, playing, quitAndForgetAll, reload } from '../../../support/sessions';
import { animals, game, textSet } from '../cardsets/links/sample-links';
import { person, setUpOf, twoFacedPack } from '../rules/sample-games';

afterEach(async () => {
  await quitAndForgetAll();
  sessionStorage.clear();
});

const link = writeLink({ way: game, set: textSet(animals) });
const turn = (session, card) => playing(session).make([{ type: 'turn', card }]);
const turned = (session) => session.game.recording.moves.map(({ card }) => card);
const ownRecords = async () =>
  (await storedRecords()).filter(({ id, kind }) => kind !== 'pairs-game-moves' && id !== 'link');

async function withOwnGame() {
  const session = await launch(pairs);
  const setUp = { ...setUpOf(twoFacedPack(2).flat(), [person]), cards: textSet(animals) };
  await session.start({ setUp, moves: [] });
  turn(session, 3);
  return session;
}

test("a link deals by its own settings, and leaves the player's game and choices", async () => {
  const session = await withOwnGame();
  const [choices, records] = [{ ...session.choices.current }, await ownRecords()];
  await session.openLink(link);
  expect(session.game.setUp).toMatchObject({ columns: 4, rows: 3, showFor: 3500 });
  expect(session.game.setUp.players[1]).toMatchObject({
    name: 'Cunning',
    tactics: { type: 'cunning' },
  });
  await session.newGame();
  expect(new Set(session.game.setUp.layout.map(({ pair }) => pair)).size).toBe(5);
  await dealBigger(session);
  expect(session.game.setUp).toMatchObject({ columns: 4, rows: 4, sharedName: 'Tiere' });
  expect(session.choices.current).toEqual(choices);
  expect(await ownRecords()).toEqual(records);

  session.task.window('main').close();
  await session.open();
  expect(turned(session)).toEqual([3]);
});

test('a reload and the same link carry on, and another link deals', async () => {
  const first = await launch(pairs);
  await first.openLink(link);
  turn(first, 7);
  const session = await reload(first, 'main');
  expect([session.game.setUp.sharedName, turned(session)]).toEqual(['Tiere', [7]]);
  await session.openLink(link);
  expect(turned(session)).toEqual([7]);
  await session.openLink(writeLink({ way: { ...game, rows: 4 }, set: textSet(animals) }));
  expect(turned(session)).toEqual([]);
});

test("the New game page is the player's own", async () => {
  const session = await withOwnGame();
  await session.openLink(link);
  await session.own.showNewGamePage();
  expect([session.own.isOnNewGamePage, turned(session)]).toEqual([true, [3]]);
});

test.each([
  [link.slice(0, -9), 'cut short'],
  [writeLink({ way: game, set: { builtIn: 'Unicorns' } }), 'does not have'],
])('a link that cannot be opened says why, and changes nothing', async (bad, cause) => {
  const session = await withOwnGame();
  const report = vi.spyOn(session.task, 'report').mockResolvedValue();
  await session.openLink(bad);
  expect(report).toHaveBeenCalledWith(expect.stringContaining(cause));
  expect(turned(session)).toEqual([3]);
});

test('a link carries on, though its deals differ in how many pairs go together', async () => {
  const rows = [
    ['to be', 'ser'],
    ['to be', 'estar'],
    ['to stay', 'estar'],
    ['to stay', 'quedarse'],
  ];
  const set = textSet([...rows, ['estar', 'to be']]);
  const session = await launch(pairs);
  await session.openLink(writeLink({ way: game, set }));
  turn(session, 1);
  for (let visit = 0; visit < 12; visit++) await session.openLink(writeLink({ way: game, set }));
  expect(turned(session)).toEqual([1]);
});
