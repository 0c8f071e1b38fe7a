import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** The types that a game is made of. docs/architecture.md says what each word means. */
export interface GameTypes {
  setUp: unknown;
  state: unknown;
  input: unknown;
  move: object;
  event: unknown;
}

/** `time` is whole milliseconds on the game's own clock, which stands still during a pause. */
export type Timed<Move> = Move & { readonly time: number };

/** All that is stored of a game. What chance decided is in it, so it replays with no generator. */
export interface Recording<T extends GameTypes> {
  readonly setUp: T['setUp'];
  readonly moves: readonly Timed<T['move']>[];
}

export type Phase = 'ready' | 'playing' | 'over';

export interface Applied<State, GameEvent> {
  /** It may be the old state, changed in place. */
  state: State;
  events?: readonly GameEvent[];
  /** For a move that is not worth a write of its own, or not worth keeping at all. */
  store?: 'later' | 'never';
}

/** What every game fills in. It uses no clock, storage or page, so it also runs in Node. */
export interface Rules<T extends GameTypes> {
  start(setUp: T['setUp']): T['state'];
  /** The moves that an input asks for. Each is applied before a generator is asked for the next. */
  interpret(state: T['state'], input: T['input'], random: RandomGenerator): Iterable<T['move']>;
  /** It may throw on a move that is not allowed, which marks a stored game as damaged. */
  apply(state: T['state'], move: Timed<T['move']>): Applied<T['state'], T['event']>;
  phase(state: T['state']): Phase;
  /** The move that comes by itself, some milliseconds after the last. */
  automatic?(
    state: T['state'],
    random: RandomGenerator,
  ): { move: T['move']; after: number } | undefined;
  /** The moves that mark a pause. A game that is resumed gets them too, in case of a crash. */
  paused?(state: T['state']): Iterable<T['move']>;
}

/** The state to which a recording leads. */
export function replay<T extends GameTypes>(rules: Rules<T>, recording: Recording<T>): T['state'] {
  return recording.moves.reduce(
    (state: T['state'], move) => rules.apply(state, move).state,
    rules.start(recording.setUp),
  );
}
