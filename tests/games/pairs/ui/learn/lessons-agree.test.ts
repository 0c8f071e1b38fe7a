import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { pairs as application } from '../../../../../src/games/pairs';
import '../../../../../src/games/pairs/definition';
import '../../../../../src/games/pairs/ui/learn/LessonWindow.svelte';
import { withPairIds } from '../../../../../src/games/pairs/cardsets/fingerprint';
import { storedRecords } from '../../../../support/database';
import { launch, quitAndForgetAll, reload, restore } from '../../../../support/sessions';
import { answer, follow, reworded, setOf, shown } from './learning';

const whole = withPairIds(setOf(9));
const commands = ['find', 'find', 'find', 'miss', 'edit', 'again', 'reload', 'backUp', 'restore'];
const sitting = fc.array(fc.tuple(fc.constantFrom(...commands), fc.nat(8)), {
  minLength: 4,
  maxLength: 14,
});

/** What a pupil who gave these answers, in this order, knows of each pair of a set. */
const expected = (given, { pairs }) =>
  pairs.map(({ id }) => {
    const own = given.filter(({ pair }) => pair === id);
    return [!!own.at(-1)?.isRight, own.filter(({ isRight }) => !isRight).length];
  });
const actual = ({ progress: { waiting, misses } }) =>
  misses.map((count, pair) => [!waiting.includes(pair), count]);

/** Plays in an empty browser. Gives the answers of its last try, and the backups that it made. */
async function play(steps, tick) {
  let [session, set, given] = [await launch(application), whole, []];
  const backups = [];
  let lesson = await follow(session, set);
  for (const [command, n] of steps) {
    tick();
    if (command === 'again') {
      lesson.startAgain();
      given = [];
    } else if (command === 'edit') {
      const { pairs } = reworded(whole, n, `Better ${n}`);
      set = { ...whole, pairs: pairs.toSpliced((n * 4) % 9, n % 3) };
      lesson = await follow(session, set);
    } else if (command === 'reload') lesson = shown((session = await reload(session, 'learn')));
    else if (command === 'backUp') backups.push(await storedRecords());
    else if (command === 'restore') {
      expect(await restore(application, backups[n % backups.length] ?? [])).toEqual([]);
      lesson = await follow(session, set);
    } else {
      if (lesson.game.phase === 'over') lesson.nextRound();
      const { missed, removed } = lesson.game.state;
      const isRight = command === 'find' || removed.filter((gone) => !gone).length === 2;
      const place = answer(lesson, isRight);
      if (!missed.includes(place)) given.push({ pair: set.pairs[place].id, isRight });
    }
    expect(actual(lesson)).toEqual(expected(given, set));
  }
  backups.push(await storedRecords());
  await quitAndForgetAll();
  return { given, backups };
}

test('answers, edits and restores agree in any order', { timeout: 60_000 }, async () => {
  let today = 1000;
  vi.spyOn(Date, 'now').mockImplementation(() => 1_800_000_000_000 + today);
  const tick = () => (today += 1000);
  const property = fc.asyncProperty(sitting, sitting, fc.gen(), async (one, other, pick) => {
    await quitAndForgetAll();
    const browsers = [await play(one, tick), await play(other, tick)];
    const backups = browsers.flatMap(({ backups }) => backups);
    const session = await launch(application);
    await follow(session, whole);
    for (const backup of pick(fc.shuffledSubarray, backups, { minLength: backups.length }))
      await restore(application, backup);
    const given = browsers.flatMap(({ given }) => given);
    expect(actual(await follow(session, whole))).toEqual(expected(given, whole));
    for (const backup of backups) expect(await restore(application, backup)).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 20 });
});
