import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { lightsOut } from '../../examples/lights-out';
import definition from '../../examples/lights-out/definition';
import { rules } from '../../examples/lights-out/rules';
import { defineGame, LiveGame } from '../../src/kit';
import { planRestore } from '../../src/wimp/backup/plan-restore';
import { launch, playing, quitAndForgetAll, reload } from '../support/sessions';

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await quitAndForgetAll();
});

async function opened() {
  const session = await launch(lightsOut);
  await session.open();
  return session;
}

async function applyChoices(session, values) {
  await session.openChoices();
  session.choices.apply(values);
  session.task.window('choices').spec.props.onapply();
}

test('a game is resumed as it stood, and is won by undoing its deal', async () => {
  const first = await opened();
  const [light, ...others] = first.game.setUp.presses;
  playing(first).take(light);
  const game = playing(await reload(first, 'main'));
  expect(game.state).toEqual(first.game.state);
  for (const other of others) game.take(other);
  expect(game.phase).toBe('over');
});

test('a paused game takes no input', async () => {
  const { game } = await opened();
  game.take(0);
  expect(game.recording.moves).toEqual([]);
});

test('choices deal an untouched game again, and leave one that has begun', async () => {
  const session = await opened();
  const choose = async (side) => {
    await applyChoices(session, { side });
    await session.task.use(() => session.open());
    await session.open();
  };
  await choose(3);
  expect(session.game.state.lit).toHaveLength(9);
  playing(session).take(0);
  await choose(4);
  expect(session.game.state.lit).toHaveLength(9);
  await session.newGame();
  expect(session.game.state.lit).toHaveLength(16);
});

test('every game has the standard menu, and keeps its choices and game', async () => {
  const { task } = await opened();
  const labels = task
    .window('main')
    .spec.menu()
    .items.map(({ label }) => label);
  expect(labels).toEqual(['New game', 'Choices...', 'Help', 'Close']);
  const { state } = await lightsOut.kept();
  expect([...state.kinds.keys()]).toEqual(['lights-game', 'lights-game-moves', 'lights-choice']);
});

test('a kind of record that this release does not know is said to be left out of a restore', async () => {
  for (const kind of ['lights-dimmer', 'chess-game']) {
    const plan = await planRestore(
      [await lightsOut.kept()],
      [{ kind, id: '', version: 2, data: 1 }],
    );
    expect((await plan()).leftOut).toEqual([expect.stringContaining('newer')]);
  }
});

test('seeking shows a game as it stood, going either way', () => {
  const moves = [100, 200, 300].map((time, light) => ({ light, time }));
  const game = new LiveGame(rules, { setUp: { side: 3, presses: [8] }, moves });
  const movesAt = (time) => (game.seek(time), game.state.moves);
  expect([250, 0, 100, 999].map(movesAt)).toEqual([2, 0, 1, 3]);
});

test('choices deal again an untouched game that has not been opened since a reload', async () => {
  const session = await reload(await opened());
  await applyChoices(session, { side: 3 });
  await vi.waitFor(() => expect(session.game?.setUp.side).toBe(3));
  expect(session.task.window('main')).toBeUndefined();
  expect((await reload(session, 'main')).game.setUp.side).toBe(3);
});

test('a game that is begun while choices are dealing its replacement is kept', async () => {
  const session = await opened();
  const game = playing(session);
  const deal = vi.spyOn(definition, 'deal').mockImplementation(async () => {
    game.take(0);
    return { setUp: { side: 3, presses: [0] }, moves: [] };
  });
  await applyChoices(session, { side: 3 });
  await vi.waitFor(() => expect(deal).toHaveBeenCalled());
  await session.open();
  expect(session.game).toBe(game);
});

test('a link that is opened in a background tab is on show when the tab is', async () => {
  const setUp = { side: 3, presses: [4] };
  const game = defineGame({
    ...lightsOut,
    load: async () => ({
      default: { ...definition, openLink: (_, session) => session.start({ setUp, moves: [] }) },
    }),
  });
  const session = await launch(game);
  await session.open();
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  session.claim.saved.ownership = 'lost';
  const following = session.openLink('');
  await session.open();
  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event('visibilitychange'));
  await following;
  await session.open();
  expect(session.game.setUp).toEqual(setUp);
});
