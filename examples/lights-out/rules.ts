import type { Rules } from '../../src/kit/rules';

export interface Lights {
  setUp: { side: number; presses: number[] };
  state: { side: number; lit: boolean[]; moves: number };
  input: number;
  move: { light: number };
  event: never;
}

/** A press switches a light and its four neighbours, so pressing again always undoes it. */
function press({ side, lit, moves }: Lights['state'], light: number): Lights['state'] {
  const steps = (other: number): number =>
    Math.abs((other % side) - (light % side)) + Math.abs(~~(other / side) - ~~(light / side));
  return { side, lit: lit.map((isLit, other) => isLit !== steps(other) < 2), moves };
}

export const rules: Rules<Lights> = {
  start: ({ side, presses }) =>
    presses.reduce(press, { side, lit: Array<boolean>(side * side).fill(false), moves: 0 }),
  interpret: ({ lit }, light) => (lit.includes(true) ? [{ light }] : []),
  apply: (state, { light }) => ({ state: { ...press(state, light), moves: state.moves + 1 } }),
  phase: ({ lit, moves }) => (!lit.includes(true) ? 'over' : moves > 0 ? 'playing' : 'ready'),
};
