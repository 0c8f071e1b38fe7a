/** From version 1, which kept a lesson's totals and its own cards under the cards' fingerprint. */
import * as v from 'valibot';
import type { OldRecords } from '../../../platform/storage';
import { facesOf, summarySchema, type Cards } from '../cardsets/card-set';
import { digestOfPairIds, pairIdsOf } from '../cardsets/fingerprint';
import { contentIdOf } from '../cardsets/links/link';
import { playRound, spentOn, startRound, type RoundState } from '../rules/lesson/round';
import { picturesFolderOf, pictureNumbers } from './built-in-files';
import { folderOfSet, isBuiltIn } from './built-in-sets';
import { uncleaned } from './card-sets';
import { answers, count, layoutSchema, lessonCards, lessonIdOf, lessons } from './lessons';
import { moveSchema } from './lessons';

const counts = v.array(count);
const oldLesson = v.object({
  name: v.string(),
  setId: v.optional(v.string()),
  pupil: v.string(),
  isStopped: v.boolean(),
  written: v.object({ at: v.number() }),
  round: v.object({
    before: v.object({
      waiting: counts,
      misses: counts,
      rounds: count,
      roundsFaceUp: count,
      time: count,
    }),
    faceUp: v.boolean(),
    layout: layoutSchema,
  }),
  moves: v.array(moveSchema),
});
type OldLesson = v.InferOutput<typeof oldLesson>;

export async function migrateLessons(old: OldRecords): Promise<void> {
  const latestFirst = [...old.take('pairs-lesson', oldLesson)].sort(
    ([, a], [, b]) => b.written.at - a.written.at,
  );
  const sets = old.take('pairs-card-set', summarySchema);
  const begun = new Set<string>();
  for (const [oldId, lesson] of latestFirst) {
    const cards = (await old.look(lessonCards, oldId)).get(oldId);
    const state = cards && stateOf(lesson, cards);
    if (!cards || !state) {
      // In its old shape it is found to be damaged, and kept aside.
      old.put('lesson', oldId, lesson);
      continue;
    }
    const { name, pupil, isStopped, written } = lesson;
    const { setId = contentIdOf({ ...cards, name }) } = lesson;
    const id = lessonIdOf({ ...cards, id: setId });
    const pairIds = isBuiltIn(setId)
      ? pictureNumbers(picturesFolderOf(folderOfSet(setId))).map(String)
      : pairIdsOf(cards);
    moveAnswers(old, { lesson: id, round: oldId }, lesson, state, pairIds);

    // A set that was changed had a lesson for each wording. The latest has the table.
    const isLatest = !begun.has(id);
    const hasCopy = isLatest && !isBuiltIn(setId) && !sets.has(setId);
    if (!hasCopy) old.made.push(lessonCards.changeTo(oldId));
    else if (facesOf(cards).some((face) => 'picture' in face || face.sound))
      old.put(uncleaned, oldId, true);
    if (!isLatest) continue;
    begun.add(id);
    const details = { name, pupil, isStopped, firstPairs: digestOfPairIds(cards) };
    old.put(lessons, id, { ...details, usedAt: written.at, ...(hasCopy && { copy: oldId }) });
    moveTable(old, id, oldId, lesson, pairIds);
  }
}

function stateOf({ round, moves }: OldLesson, { pairs }: Cards): RoundState | undefined {
  const fits =
    round.before.misses.length === pairs.length && round.layout.every(({ pair }) => pairs[pair]);
  try {
    const start: RoundState = startRound(round);
    return fits ? moves.reduce((state, move) => playRound(state, move).state, start) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * All that was played counts as one long round, and each pair's answers are numbered. So two copies
 * of a lesson, made at any two times, add up to the later one.
 */
function moveAnswers(
  old: OldRecords,
  where: { lesson: string; round: string },
  { round: { before, layout } }: OldLesson,
  state: RoundState,
  pairIds: string[],
): void {
  const none = { rounds: 0, roundsFaceUp: 0, time: 0 };
  for (const [place, pair] of pairIds.slice(0, before.misses.length).entries()) {
    const put = (at: number, isRight: boolean): void =>
      old.put(answers, `${where.round}/${pair}/${at}`, {
        ...where,
        at,
        spent: none,
        pair,
        isRight,
      });
    const isMissed = state.missed.includes(place);
    const misses = before.misses[place] + Number(isMissed);
    for (let miss = 1; miss <= misses; miss++) put(2 * miss, false);
    const ownCards = [...layout.keys()].filter((card) => layout[card].pair === place);
    const isFound = ownCards.length > 0 && ownCards.every((card) => state.removed[card]);
    if (!isMissed && (isFound || !before.waiting.includes(place))) put(2 * misses + 1, true);
  }
  const last = spentOn(state);
  const spent = {
    rounds: before.rounds + last.rounds,
    roundsFaceUp: before.roundsFaceUp + last.roundsFaceUp,
    time: before.time + last.time,
  };
  if (spent.rounds > 0)
    old.put(answers, `${where.round}/${spent.time}`, { ...where, at: 0, spent });
}

/** A round that has begun carries on the long one, so its clock starts with the earlier time. */
function moveTable(
  old: OldRecords,
  id: string,
  oldId: string,
  { round: { before, faceUp, layout }, moves }: OldLesson,
  ids: string[],
): void {
  const pairIds = layout.map(({ pair }) => ids[pair] ?? '');
  const setUp = { faceUp, layout, pairIds, texts: [], showFor: 0 };
  if (moves.length === 0) return old.putGame('lesson-round', id, `${oldId}-next`, setUp, []);
  const later = moves.map((move) => ({ ...move, time: move.time + before.time }));
  const start = { type: 'pause', time: moves[0].time };
  old.putGame('lesson-round', id, oldId, setUp, [start, ...later]);
}
