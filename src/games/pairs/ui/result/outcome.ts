import type { Face } from '../../rules/cards';
import { leaders, type Move, type Recording, type State } from '../../rules/game';
import type { Player, Seat } from '../../rules/players';
import { perfectAttempts, starsFor, type Stars } from '../../rules/stars';

export type WonPair = readonly [Face, Face];

export interface Finisher {
  player: Player;
  seat: Seat;
  pairs: WonPair[];
}

export interface SoloFigures {
  seconds: number;
  attempts: number;
  perfect: number;
  stars: Stars;
}

export type Outcome = {
  /** Whom the page is about: the winners, or the person whom the computer beat. */
  featured: Finisher[];
  /** From the highest score. */
  others: Finisher[];
} & ({ type: 'win' | 'draw' | 'loss' } | ({ type: 'solo' } & SoloFigures));

export interface FinishedGame {
  state: State;
  recording: Recording & { moves: readonly (Move & { time: number })[] };
}

/** It comes from the recording alone, so it is the same after a reload. */
export function outcomeOf({ state, recording }: FinishedGame): Outcome {
  const all = finishers(recording);
  const featuring = (seats: Seat[]): Pick<Outcome, 'featured' | 'others'> => ({
    featured: all.filter(({ seat }) => seats.includes(seat)),
    others: all
      .filter(({ seat }) => !seats.includes(seat))
      .sort((a, b) => b.pairs.length - a.pairs.length),
  });
  const winners = leaders(state);
  if (all.length === 1) {
    return { type: 'solo', ...featuring(winners), ...soloFigures({ state, recording }) };
  }
  if (winners.length > 1) return { type: 'draw', ...featuring(winners) };
  const person = all.find(({ player }) => !player.tactics);
  return person && all[winners[0]].player.tactics
    ? { type: 'loss', ...featuring([person.seat]) }
    : { type: 'win', ...featuring(winners) };
}

function finishers({ setUp: { players, layout }, moves }: Recording): Finisher[] {
  const all = players.map((player, seat): Finisher => ({ player, seat, pairs: [] }));
  let up: Face[] = [];
  let misses = 0;
  for (const move of moves) {
    if (move.type === 'turn') up = [...up.slice(-1), layout[move.card]];
    else if (move.type === 'take') all[misses % all.length].pairs.push([up[0], up[1]]);
    else misses++;
  }
  return all;
}

/** The time runs from the first card turned to the last. */
function soloFigures({ state: { attempts }, recording }: FinishedGame): SoloFigures {
  const moves: readonly (Move & { time: number })[] = recording.moves;
  const times = moves.filter(({ type }) => type === 'turn').map(({ time }) => time);
  const seconds = Math.max(1, Math.round((times[times.length - 1] - times[0]) / 1000));
  const perfect = perfectAttempts(recording);
  return { seconds, attempts, perfect, stars: starsFor(attempts, perfect) };
}
