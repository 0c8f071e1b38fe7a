import { t } from '../../../../lib/words';
import { FormatError } from '../errors';
import type { RawEvent, Replay } from './mouse-events';

const startLine = /^(-?[\d.,]+\s+)?start$/i;
const endLine = /^(-?[\d.,]+\s+)?(won|boom|lost|nonstandard)$/i;
/** Some programs round the time that they state to hundredths. */
const secondsOfSlack = 0.011;

interface Account {
  /** By its key in lower case. */
  header: ReadonlyMap<string, string>;
  lines: readonly string[];
  events: readonly RawEvent[];
}

/** Text has no end mark, so only a file's own account of its game shows that some is missing. */
export function checkEnding(
  { outcome, seconds }: Replay,
  { header, lines, events }: Account,
): void {
  const count = parseInt(header.get('mouseevents') ?? '');
  if (count > events.length)
    throw new FormatError(
      t(
        'It is cut short: it has {found} of its {count, plural, one {# mouse event} other {# mouse events}}.',
        {
          found: events.length,
          count,
        },
        'of a file',
      ),
    );
  if (count > 0 || outcome !== 'unfinished' || lines.some((line) => endLine.test(line))) return;

  const stated = parseFloat(header.get('time')?.replace(',', '.') ?? '');
  if (stated > seconds + secondsOfSlack)
    throw new FormatError(
      t(
        'It is cut short: it states a time of {stated, number} s, but stops at {seconds, number} s.',
        {
          stated,
          seconds,
        },
        'of a file',
      ),
    );
  const hasResult = /^(won|win|lost|loss|boom)/i.test(header.get('status') ?? '');
  // A program that marks the start marks the end too.
  const hasStart = lines.some((line) => startLine.test(line));
  if (hasResult || hasStart || (stated >= 0 && endsInMidClick(events)))
    throw new FormatError(
      t('It is cut short: it stops before the end of its game.', {}, 'of a file'),
    );
}

function endsInMidClick(events: readonly RawEvent[]): boolean {
  return [/^[ls][cr]$/, /^r[cr]$/, /^m[cr]$/].some((button) =>
    events.findLast(({ name }) => button.test(name))?.name.endsWith('c'),
  );
}
