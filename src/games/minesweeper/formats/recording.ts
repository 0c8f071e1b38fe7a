import * as v from 'valibot';
import { tauntCount } from '../rules/annoying/annoyances';
import type { SetUp } from '../rules/game';
import { longestSide } from '../rules/levels';
import type { Entry, Recording } from '../rules/play';
import { specialKinds, stages } from '../rules/stages/stages';

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const finite = v.pipe(v.number(), v.finite());
const square = whole(0, longestSide ** 2);
const squares = v.array(square);
const rate = whole(0, 100);

const rules = v.object({
  questionMarks: v.boolean(),
  clickChords: v.boolean(),
  openingStart: v.boolean(),
  flagToWin: v.boolean(),
  noGuessing: v.optional(v.boolean(), false),
});

const common = {
  level: v.optional(v.string()),
  size: v.object({
    width: whole(1, longestSide),
    height: whole(1, longestSide),
    mineCount: square,
  }),
  rules,
  timeToBeat: v.optional(finite),
  practice: v.optional(v.boolean()),
};

export const setUpSchema: v.GenericSchema<unknown, SetUp> = v.variant('kind', [
  v.object({ ...common, kind: v.literal('classic') }),
  v.object({
    ...common,
    kind: v.literal('stages'),
    level: v.picklist(stages.map((_, n) => `${n + 1}`)),
  }),
  v.object({
    ...common,
    kind: v.literal('annoying'),
    annoyances: v.object({
      rates: v.object({ lies: rate, hiding: rate, popUps: rate, moving: rate }),
      tauntsSeen: v.array(v.number()),
    }),
  }),
]);

const time = finite;
const input = { time, x: finite, y: finite };
const squareMove = { type: v.picklist(['open', 'chord', 'mark']), square };

export const entrySchema: v.GenericSchema<unknown, Entry> = v.variant('type', [
  v.object({ ...input, type: v.picklist(['point', 'fingerFlag', 'cancel']) }),
  v.object({
    ...input,
    type: v.picklist(['press', 'release']),
    button: v.picklist(['left', 'middle', 'right']),
  }),
  v.object({ ...input, type: v.literal('key'), key: v.picklist(['open', 'flag']) }),
  v.object({ time, ...squareMove }),
  v.object({ time, type: v.picklist(['lay', 'defuse']), mines: squares }),
  v.object({ time, type: v.literal('choose'), rules }),
  v.object({ time, type: v.picklist(['pause', 'tick', 'help', 'takeBack']) }),
  v.object({
    time,
    type: v.literal('place'),
    specials: v.array(v.tuple([square, v.picklist(specialKinds)])),
  }),
  v.object({ time, type: v.literal('lie'), lies: v.array(v.tuple([square, whole(1, 8)])) }),
  v.object({ time, type: v.literal('preset'), open: squares, flags: squares }),
  v.object({ time, type: v.literal('hide'), squares }),
  v.object({ time, type: v.literal('jump'), by: finite }),
  v.object({ time, type: v.literal('taunt'), line: whole(0, tauntCount - 1) }),
  v.object({ time, type: v.literal('ask'), move: v.object(squareMove) }),
  v.object({ time, type: v.literal('answer'), yes: v.boolean() }),
]);

/** Whether entries that are each well formed also fit their field. */
export function isSound({ setUp: { size }, log }: Recording): boolean {
  const area = size.width * size.height;
  const lays = log.filter((entry) => entry.type === 'lay');
  return (
    size.mineCount <= area &&
    lays.length <= 1 &&
    lays.every(
      ({ mines }) => mines.length === size.mineCount && new Set(mines).size === mines.length,
    ) &&
    log.every((entry) => squaresIn(entry).every((named) => named < area))
  );
}

function squaresIn(entry: Entry): readonly number[] {
  if ('square' in entry) return [entry.square];
  if ('mines' in entry) return entry.mines;
  if ('squares' in entry) return entry.squares;
  if ('open' in entry) return [...entry.open, ...entry.flags];
  if ('move' in entry) return [entry.move.square];
  if ('specials' in entry) return entry.specials.map(([named]) => named);
  return 'lies' in entry ? entry.lies.map(([named]) => named) : [];
}
