import { applyMove } from '../rules/apply';
import { figuresOf, hadHeadStart } from '../rules/figures';
import type { Recording } from '../rules/moves';
import type { FullFigures, LossCause } from '../rules/progress/game-figures';
import { tableFor, type TableName } from '../rules/records';
import { isOver, startingState, type State } from '../rules/state';
import { greedyZini } from './clicks/zini';
import { verdictOn } from './hints/verdict';
import { positionOf } from './position-of';

export interface Study {
  figures: FullFigures;
  /** Set for a win that belongs in the best times without flags. */
  flaglessTable?: TableName;
  paused: boolean;
}

/** A game as it first ended: what followed a Take back does not count. */
export function studyGame({ setUp, log }: Recording): Study {
  const state = startingState(setUp);
  let [useful, flagless] = [0, true];
  for (const move of log) {
    if (isOver(state)) break;
    const changed = applyMove(state, move).length > 0;
    if (changed && ['open', 'chord', 'mark'].includes(move.type)) useful++;
    if (changed && move.type === 'mark') flagless = false;
  }

  const { field, progress, clicks } = state;
  const { width, height } = field;
  const isClassic = setUp.kind === 'classic';
  const isWhole = isClassic && !hadHeadStart(state);
  const won = progress.phase === 'won';
  const basic = figuresOf(state);
  const table = won && flagless && isClassic ? tableFor(state) : undefined;
  return {
    figures: {
      ...basic,
      won,
      left: clicks.left,
      right: clicks.right,
      chords: clicks.chord,
      wasted: Math.max(0, basic.clicks - useful),
      flagless,
      noGuessing: state.rules.noGuessing,
      zini: isWhole ? greedyZini({ width, height, mines: [...field.mines] }) : undefined,
      cause: isClassic && progress.phase === 'lost' ? causeOfLoss(state) : undefined,
    },
    flaglessTable: table && { ...table, flagless: true },
    paused: state.wasPaused,
  };
}

function causeOfLoss(state: State): LossCause | undefined {
  const hit = state.lastOpened.filter((square) => state.field.mines.has(square));
  const verdict = verdictOn(positionOf(state), hit);
  if (!('chance' in verdict)) return undefined;
  if (verdict.chance === 1) return 'blunder';
  return verdict.type === 'forced' ? 'forced' : 'needless';
}
