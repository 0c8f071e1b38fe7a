import type { LessonId } from '../../rules/lessons/lessons';
import type { Hint } from '../../solver/hints/hint';

/** The lesson that teaches what a hint shows. */
export function lessonFor(hint: Hint): LessonId | undefined {
  if (hint.type === 'guess') return hint.why === 'fiftyFifty' ? 'fifty-fifty' : 'guessing';
  if (hint.type !== 'deduction') return undefined;
  const { deduction, pattern } = hint;
  if (pattern) return pattern.id;
  if (deduction.by === 'single') return deduction.are === 'safe' ? 'numbers' : 'flags';
  return deduction.by === 'total' ? 'counting' : undefined;
}
