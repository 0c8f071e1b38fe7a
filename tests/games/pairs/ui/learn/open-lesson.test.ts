import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { pairs as application } from '../../../../../src/games/pairs';
// Loaded now, so that the first test's time is its own.
import '../../../../../src/games/pairs/definition';
import { matches } from '../../../../../src/games/pairs/rules/cards';
import {
  deleteCardSets,
  listCardSets,
  storeCardSets,
} from '../../../../../src/games/pairs/store/card-sets';
import {
  lessonCards,
  lessons,
  lessonsBackupPart,
  mostLessons,
} from '../../../../../src/games/pairs/store/lessons';
import { LiveLesson } from '../../../../../src/games/pairs/store/live-lesson.svelte';
import { resultText } from '../../../../../src/games/pairs/ui/learn/lesson-words';
import { openLesson } from '../../../../../src/games/pairs/ui/learn/open-lesson';
import { keepSharedSet } from '../../../../../src/games/pairs/ui/library/keep-shared-set';
import { fillStorage, storedRecords } from '../../../../support/database';
import { launch, quitAndForgetAll, reload } from '../../../../support/sessions';

vi.mock('../../../../../src/games/pairs/ui/faces/draw-card', () => ({ drawCard() {} }));
vi.mock('../../../../../src/platform/pictures', () => ({ encodePng: () => new ArrayBuffer(1) }));

afterEach(quitAndForgetAll);

const face = (text) => ({ name: text, text });
const setOf = (pairCount, name = 'Phrases') => ({
  ...{ id: name, revision: '1', name, pairCount, cardSize: { width: 192, height: 96 } },
  pairs: Array.from({ length: pairCount }, (_, n) => ({
    first: face(`${name} ${n}`),
    second: face(`Wort ${n}`),
  })),
});
const shown = (session) => session.task.window('learn').spec.props.lesson;

async function opened(set, options) {
  const session = await launch(application);
  await openLesson(session, set, options);
  return session;
}

async function findPairs(lesson, count) {
  const { game } = lesson;
  const { layout } = game.setUp;
  game.run(new AbortController().signal);
  for (let found = 0; found < count; found++) {
    const card = game.state.removed.indexOf(false);
    game.take(card);
    game.take(layout.findIndex((other) => matches(other, layout[card])));
  }
  await lesson.keep();
}

test('a reload carries on in the middle of a round, though the set is not here', async () => {
  const session = await opened(setOf(9));
  await findPairs(shown(session), 2);
  const { removed, setUp } = shown(session).game.state;
  const lesson = shown(await reload(session, 'learn'));
  expect(lesson.game.state).toMatchObject({ removed, setUp });
  expect(lesson.progress.waiting).toHaveLength(7);
});

test('a reload keeps the result and the name, and the link again starts afresh', async () => {
  const first = await opened(setOf(2), { isFromLink: true });
  shown(first).amend({ pupil: 'Sam' });
  await findPairs(shown(first), 2);
  const session = await reload(first, 'learn');
  expect(shown(session)).toMatchObject({ stage: 'result', details: { pupil: 'Sam' } });
  await openLesson(session, setOf(2), { isFromLink: true });
  expect(shown(session)).toMatchObject({ stage: 'round', progress: { rounds: 0 } });
});

test('each set has its own lesson, an edited set a new one, and nothing else is stored', async () => {
  const session = await launch(application);
  const before = await storedRecords();
  await openLesson(session, setOf(9));
  await findPairs(shown(session), 3);
  await openLesson(session, setOf(10));
  expect(shown(session).progress.waiting).toHaveLength(10);
  await openLesson(session, setOf(9), { faceUp: false });
  expect(shown(session).progress.waiting).toHaveLength(6);
  expect(shown(session).game.setUp.faceUp).toBe(false);
  const others = (await storedRecords()).filter(({ kind }) => !kind.startsWith('pairs-lesson'));
  expect(others).toEqual(before);
});

test('a stale tab cannot undo later play, and catches up with it', async () => {
  const lesson = shown(await opened(setOf(9)));
  await lesson.keep();
  const stale = new LiveLesson(lesson.id, lesson.cards, await lessons.get(lesson.id), 1000);
  await findPairs(lesson, 4);
  await stale.keep();
  expect(stale.progress.waiting).toEqual(lesson.progress.waiting);
  expect(stale.progress.waiting).toHaveLength(5);
});

test('a card that is picked as another tab pauses stays picked', async () => {
  const lesson = shown(await opened(setOf(9)));
  await findPairs(lesson, 1);
  const other = new LiveLesson(lesson.id, lesson.cards, await lessons.get(lesson.id), 1000);
  const pausing = other.keep('automatic');
  lesson.game.take(lesson.game.state.removed.indexOf(false));
  await pausing;
  const picks = ({ moves }) => moves.filter(({ type }) => type === 'pick').length;
  await expect.poll(async () => picks(await lessons.get(lesson.id))).toBe(3);
});

test('only the latest lessons are kept', async () => {
  const session = await launch(application);
  const today = vi.spyOn(Date, 'now');
  for (let count = 2; count < mostLessons + 4; count++) {
    today.mockReturnValue(count);
    await openLesson(session, setOf(count));
  }
  today.mockRestore();
  await shown(session).keep();
  const kept = [...(await lessonCards.list()).values()].map(({ pairs }) => pairs.length);
  expect(kept).toHaveLength(mostLessons);
  expect(Math.min(...kept)).toBe(4);
  expect((await lessons.list()).size).toBe(mostLessons);
});

test('a lesson whose moves make no sense is kept aside, and begun again', async () => {
  const session = await opened(setOf(3));
  await shown(session).keep();
  const { id } = shown(session);
  session.task.window('learn').close();
  await lessons.update(id, (old) => ({ ...old, moves: [{ type: 'pick', card: 99, time: 0 }] }));
  await openLesson(session, setOf(3));
  expect(shown(session).game.phase).toBe('ready');
  expect(await storedRecords('damaged')).toHaveLength(1);
});

test("keeping a link's set replaces none of the same name, and adds it only once", async () => {
  const session = await launch(application);
  await storeCardSets([setOf(2)], []);
  await keepSharedSet(session, setOf(3));
  await keepSharedSet(session, setOf(3));
  expect((await listCardSets()).filter(({ name }) => name.startsWith('Phrases'))).toMatchObject([
    { name: 'Phrases', pairCount: 2 },
    { name: 'Phrases 2', pairCount: 3 },
  ]);
});

test('a result is a few lines, and says if the lesson was not finished', () => {
  const progress = { waiting: [2], misses: [1, 0, 2], rounds: 3, roundsFaceUp: 3, time: 62_900 };
  expect(resultText({ name: 'Phrases', pupil: ' Sam ' }, progress, setOf(3)).split('\n')).toEqual([
    'Sam: Phrases',
    'Not finished: 2 of 3 known',
    'Time: 1:02, face up',
    'Right first time: 1 of 3',
    'To look at again: Phrases 2 = Wort 2; Phrases 0 = Wort 0',
  ]);
});

test('a lesson plays on when storage is full', async () => {
  const makeRoom = fillStorage();
  const lesson = shown(await opened(setOf(5)));
  await findPairs(lesson, 5);
  makeRoom();
  expect(lesson.stage).toBe('result');
});

test('deleting a set deletes its lessons, those from before an edit too, and no others', async () => {
  const session = await opened(setOf(3));
  await openLesson(session, setOf(4));
  await openLesson(session, setOf(5, 'Other'));
  await shown(session).keep();
  await deleteCardSets(['Phrases']);
  for (const store of [lessons, lessonCards]) {
    expect([...(await store.list()).keys()]).toEqual([shown(session).id]);
  }
});

test('a restore adds only the latest lessons that there is room for, and says so', async () => {
  const lesson = shown(await opened(setOf(3)));
  await lesson.keep();
  const stored = await lessons.get(lesson.id);
  const backedUp = (store, at) =>
    store === lessons ? { ...stored, written: { ...stored.written, at } } : lesson.cards;
  const { changes, words, leftOut } = await lessonsBackupPart.merge(
    ({ store }) => new Map(Array.from({ length: 10 }, (_, at) => [`${at}`, backedUp(store, at)])),
  );
  expect(words).toBe('Add 9 lessons.');
  expect(changes.map(({ record }) => record.id)).not.toContain('0');
  expect(leftOut).toEqual(['There is no room for 1 lesson, as only 10 are kept.']);
});
