import * as v from 'valibot';
import { expect, test } from 'vitest';
import { sections } from '../../../src/platform/backup-part';
import { freshId } from '../../../src/platform/random';
import { RecordStore } from '../../../src/platform/record-store';
import { writeTogether } from '../../../src/platform/writes';
import { Choices, numberChoice } from '../../../src/wimp';

const declared = { size: { ...numberChoice(4, 2, 8), former: 8 }, skill: numberChoice(5, 0, 9) };

function sample() {
  const application = { id: freshId(), name: 'Sample' };
  const games = new RecordStore({
    kind: freshId(),
    description: '',
    version: 1,
    schema: v.number(),
  });
  const make = (choices = declared) =>
    new Choices(application, choices, sections({ store: games }));
  const start = async (choices = declared) => {
    const made = make(choices);
    await made.load();
    return made;
  };
  const restore = async (choices, hasGame) => {
    const { changes } = await make()
      .backupPart()
      .merge(
        ({ store }) =>
          new Map(
            store === games
              ? hasGame
                ? [['game', 1]]
                : []
              : choices
                ? [[application.id, choices]]
                : [],
          ),
      );
    await writeTogether([...changes, ...(hasGame ? [games.putting('game', 1)] : [])]);
  };
  return { games, start, restore };
}

test('a new player gets the new default, and keeps it after playing', async () => {
  const { games, start } = sample();
  expect((await start()).current.size).toBe(4);
  await games.put('game', 1);
  expect((await start()).current.size).toBe(4);
});

test('someone who played before, and never saved, keeps the former default', async () => {
  const { games, start } = sample();
  await games.put('game', 1);
  expect((await start()).current.size).toBe(8);
});

test('someone who saved another choice before keeps the former default', async () => {
  const { start } = sample();
  await (await start({ skill: declared.skill })).save({ skill: 1 });
  expect((await start()).current).toEqual({ size: 8, skill: 1 });
});

test.each([
  ['old games alone', undefined, true, 8],
  ['old choices alone', { skill: 1 }, false, 8],
  ["a new player's games", { size: 4 }, true, 4],
  ['nothing of this game', undefined, false, 4],
])('a backup of %s gives its own default', async (_, choices, hasGame, size) => {
  for (const hasStarted of [false, true]) {
    const { start, restore } = sample();
    if (hasStarted) await start();
    await restore(choices, hasGame);
    expect((await start()).current.size).toBe(size);
  }
});

test('a value saved at its default stays when the default changes', async () => {
  const { start } = sample();
  const first = await start();
  await first.save({ ...first.current });
  expect((await start({ ...declared, skill: numberChoice(9, 0, 9) })).current.skill).toBe(5);
});
