/** A board as the text of a link. docs/storage.md gives the layout of its bytes. */
import * as v from 'valibot';
import { linkBytes, linkText } from '../../../lib/link-text';
import { t } from '../../../lib/words';
import { withPreset } from '../rules/dealt';
import { hadHeadStart } from '../rules/figures';
import type { Square } from '../rules/grid';
import type { FieldMove, Recording } from '../rules/moves';
import { kinds } from '../rules/set-up';
import { specialKinds } from '../rules/stages/stages';
import { elapsed, type State } from '../rules/state';
import { ByteReader } from './bytes';
import { FormatError } from './errors';
import { checkSize, layoutOfBits, plainRules } from './layout';
import { fitsItsField, moveSchema, setUpSchema } from './recording';

const version = 1;
const longestLink = 4000;
const noTime = 0xffffffff;
const rateNames = ['lies', 'hiding', 'popUps', 'moving'] as const;
const ruleNames = ['flagToWin', 'noGuessing', 'openingStart'] as const;

const linkCutShort = (): string => t('The link is cut short.');

const bigEndian = (value: number, length: number): number[] =>
  Array.from({ length }, (_, n) => Math.floor(value / 256 ** (length - 1 - n)) % 256);

/** The mines must have been laid. */
export function writeLink(state: State): string {
  const { setUp, rules, field, moves, progress, wasHelped, firstOpened } = state;
  const { width, height } = field;
  const bits = new Uint8Array(Math.ceil((width * height) / 8));
  for (const mine of field.mines) bits[mine >> 3] |= 128 >> (mine & 7);
  // On a board that is tried again, the first click may have found a mine.
  const first =
    firstOpened === undefined || field.mines.has(firstOpened) ? width * height : firstOpened;
  const extras = moves.flatMap((move): (readonly [Square, number])[] => {
    if (move.type === 'place')
      return move.specials.map(([square, special]) => [square, specialKinds.indexOf(special)]);
    return move.type === 'lie' ? [...move.lies] : [];
  });
  const isFairWin = progress.phase === 'won' && !wasHelped && !hadHeadStart(state);
  const time = isFairWin ? Math.min(elapsed(progress, 0), noTime) : noTime;
  const bytes = [
    ...[version, kinds.indexOf(setUp.kind), width, height],
    ruleNames.reduce((flags, name, n) => flags | (Number(rules[name]) << n), 0),
    ...bigEndian(first, 2),
    ...bigEndian(time, 4),
    ...bits,
    ...(setUp.kind === 'annoying' ? rateNames.map((name) => setUp.annoyances.rates[name]) : []),
    ...(setUp.kind === 'stages' ? [Number(setUp.level)] : []),
    ...extras.flatMap(([square, value]) => bigEndian(square * 16 + value, 2)),
  ];
  return linkText(bytes);
}

export function readLink(link: string): Recording {
  const bytes = link.length <= longestLink && linkBytes(link);
  if (!bytes) throw damaged();
  const reader = new ByteReader(bytes, linkCutShort);
  if (reader.unsigned() > version)
    throw new FormatError(
      t(
        'It was made by a newer Diversions. Reload the page to update, then open it again.',
        {},
        'of a link',
      ),
    );
  const [kindNumber, width, height, flags] = reader.take(4);
  const [first, time] = [reader.unsigned(2), reader.unsigned(4)];
  checkSize({ width, height });
  const { mines } = layoutOfBits({ width, height }, reader.take(Math.ceil((width * height) / 8)));
  const kind = kinds[kindNumber];
  const common = {
    kind,
    size: { width, height, mineCount: mines.length },
    rules: {
      ...plainRules,
      ...Object.fromEntries(ruleNames.map((name, n) => [name, (flags & (1 << n)) !== 0])),
    },
    practice: true,
    timeToBeat: time === noTime ? undefined : time,
  };
  const rates =
    kind === 'annoying' && Object.fromEntries(rateNames.map((name) => [name, reader.unsigned()]));
  const level = kind === 'stages' ? String(reader.unsigned()) : undefined;
  const extras: [Square, number][] = [];
  while (!reader.isAtEnd) {
    const packed = reader.unsigned(2);
    extras.push([packed >> 4, packed & 15]);
  }

  const dealt: FieldMove[] = [{ type: 'lay', mines }];
  if (rates) dealt.push({ type: 'lie', lies: extras });
  if (level)
    dealt.push({ type: 'place', specials: extras.map(([square, n]) => [square, specialKinds[n]]) });
  const parsed = v.safeParse(v.object({ setUp: setUpSchema, log: v.array(moveSchema) }), {
    setUp: { ...common, level, annoyances: { rates, tauntsSeen: [] } },
    log: dealt.map((move) => ({ ...move, time: 0 })),
  });
  if (!parsed.success || !fitsItsField(parsed.output) || mines.includes(first)) throw damaged();
  return withPreset(parsed.output, first < width * height ? [first] : [], []);
}

function damaged(): FormatError {
  return new FormatError(
    t(
      'It is damaged or cut short. Ask for it to be sent again, and copy all of it.',
      {},
      'of a link',
    ),
  );
}
