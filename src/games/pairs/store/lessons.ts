import * as v from 'valibot';
import { t } from '../../../lib/words';
import { sections, type BackupPart } from '../../../platform/backup-part';
import { RecordStore, unlessUnreadable } from '../../../platform/record-store';
import { writeTogether, type Change } from '../../../platform/writes';
import { cardsSchema, type Cards } from '../cardsets/card-set';
import { playRound, startRound } from '../rules/lesson/round';

/** Each holds a copy of its cards, which may be photos. */
export const mostLessons = 10;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const counts = v.pipe(v.array(count), v.readonly());
const setFace = v.object({ pair: count, side: v.optional(v.picklist([0, 1])) });
const face = v.object({ ...setFace.entries, countsAs: v.optional(setFace) });

const lessonEntries = v.object({
  name: v.string(),
  /** The card set that it was last opened from. */
  setId: v.optional(v.string()),
  pupil: v.string(),
  /** Its set came in a link, and can be added to the pupil's own. */
  isShared: v.boolean(),
  /** The pupil asked for the result before every pair was known. */
  isStopped: v.boolean(),
  /** `step` rises with each write, so that a stale tab cannot undo later play. */
  written: v.object({ step: count, by: v.string(), at: v.number() }),
  round: v.object({
    before: v.object({
      waiting: counts,
      misses: counts,
      rounds: count,
      roundsFaceUp: count,
      time: count,
    }),
    faceUp: v.boolean(),
    layout: v.pipe(v.array(face), v.minLength(4), v.maxLength(16), v.readonly()),
  }),
  moves: v.array(
    v.variant('type', [
      v.object({ type: v.literal('pick'), card: count, time: count }),
      v.object({ type: v.literal('clear'), time: count }),
      v.object({ type: v.literal('pause'), time: count }),
    ]),
  ),
});

export type StoredLesson = v.InferOutput<typeof lessonEntries>;

function isSound({ round, moves }: StoredLesson): boolean {
  const { waiting, misses } = round.before;
  const pairs = [...waiting, ...round.layout.map(({ pair }) => pair)];
  try {
    moves.reduce((state, move) => playRound(state, move).state, startRound(round));
  } catch {
    return false;
  }
  return pairs.every((pair) => pair < misses.length);
}

/** Both are stored under the fingerprint of the cards. */
export const lessons = new RecordStore<StoredLesson>({
  kind: 'pairs-lesson',
  get description() {
    return t('lessons');
  },
  version: 1,
  schema: v.pipe(lessonEntries, v.check(isSound)),
});
export const lessonCards = new RecordStore<Cards>({
  kind: 'pairs-lesson-cards',
  get description() {
    return t('lessons');
  },
  version: 1,
  schema: cardsSchema,
});

export function fitsCards({ round }: StoredLesson, { pairs }: Cards): boolean {
  return round.before.misses.length === pairs.length;
}

/** The one that was used last comes first. */
export async function recentLessons(): Promise<[id: string, StoredLesson][]> {
  return [...(await lessons.list())].sort(([, a], [, b]) => b.written.at - a.written.at);
}

/** Stores a lesson's cards, and makes room by forgetting the lessons that were used longest ago. */
export async function keepLessonCards(id: string, cards: Cards): Promise<void> {
  const others = ((await unlessUnreadable(recentLessons())) ?? []).filter(([each]) => each !== id);
  await writeTogether([
    ...others.slice(mostLessons - 1).flatMap(([old]) => deleting(old)),
    lessonCards.putting(id, cards),
  ]);
}

/** Includes the lessons of each set as it was before it was edited. */
export async function deletingLessonsOf(setIds: string[]): Promise<Change[]> {
  const all = (await unlessUnreadable(recentLessons())) ?? [];
  return all.flatMap(([id, { setId }]) => (setId && setIds.includes(setId) ? deleting(id) : []));
}

function deleting(id: string): Change[] {
  return [lessons.deleting(id), lessonCards.deleting(id)];
}

/** It is not written if another tab has got as far, or further. */
export async function keepLesson(id: string, lesson: StoredLesson): Promise<void> {
  const unlessOvertaken = (old?: StoredLesson): StoredLesson | undefined =>
    old && old.written.step >= lesson.written.step ? undefined : lesson;
  await writeTogether([lessons.updating(id, unlessOvertaken)]);
}

/** A restore adds the latest lessons that there is room for, and leaves alone those that are. */
export const lessonsBackupPart: BackupPart = {
  sections: sections({ store: lessons }, { store: lessonCards }),
  async merge(backup) {
    const here = await lessons.list();
    const backedUpCards = backup({ store: lessonCards });
    const missing = [...backup({ store: lessons })].flatMap(([id, lesson]) => {
      const cards = backedUpCards.get(id);
      return cards && fitsCards(lesson, cards) && !here.has(id) ? [{ id, lesson, cards }] : [];
    });
    const added = missing
      .toSorted((a, b) => b.lesson.written.at - a.lesson.written.at)
      .slice(0, Math.max(0, mostLessons - here.size));
    const noRoom = t(
      'There is no room for {count, plural, one {# lesson} other {# lessons}}, as only {most} are kept.',
      { count: missing.length - added.length, most: mostLessons },
    );
    return {
      leftOut: added.length < missing.length ? [noRoom] : [],
      changes: added.flatMap(({ id, lesson, cards }) => [
        lessons.putting(id, lesson),
        lessonCards.putting(id, cards),
      ]),
      words: t('Add {count, plural, one {# lesson} other {# lessons}}.', { count: added.length }),
    };
  },
};
