import type { Answer } from '../rules/lesson/progress';
import { spentOn } from '../rules/lesson/round';
import { lessonsSharedBy } from './lesson-sets';
import { answers, restarts, rounds } from './lessons';

/** The rounds from before any Start again. */
export function leftRounds(): Set<string> {
  return new Set([...restarts.all.values()].flatMap(({ rounds }) => rounds));
}

/** Those of a lesson's present try. */
export function answersIn(lessonId: string): Answer[] {
  const [ids, left] = [lessonsSharedBy(lessonId).map(([id]) => id), leftRounds()];
  return [...answers.all.values()].filter(
    ({ lesson, round }) => ids.includes(lesson) && !left.has(round),
  );
}

rounds.onmoved = ({ id: round, state, setUp, recording }, { events, ended }, lesson) => {
  const given = events.filter((event) => event.type === 'answered');
  const keepsTime = ended || recording.moves.at(-1)?.type === 'pause';
  if (given.length === 0 && !keepsTime) return;
  // An answer comes after those that are known, even if the device's clock has gone back.
  const at = answersIn(lesson).reduce((last, { at }) => Math.max(last, at + 1), Date.now());
  const moment = { lesson, at, round, spent: spentOn(state) };
  const id = `${round}/${moment.spent.time}`;
  for (const { card, isRight } of given) {
    const pair = setUp.pairIds[card];
    answers.put(`${id}/${pair}`, { ...moment, pair, isRight });
  }
  if (given.length === 0) answers.put(id, moment);
};
