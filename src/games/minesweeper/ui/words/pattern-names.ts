import { formatNumber } from '../../../../lib/words';
import type { PatternId } from '../../solver/patterns/patterns';

/** Players call a pattern by its numbers. */
export function patternName(id: PatternId): string {
  return id.replace(/\d/g, (digit) => formatNumber(Number(digit)));
}
