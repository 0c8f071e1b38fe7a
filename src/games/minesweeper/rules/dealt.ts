import { stateOf } from './apply';
import type { Square } from './grid';
import type { Recording } from './moves';
import type { State } from './state';

/** A dealt game that starts part-way, with its clock not yet running. One with nothing left starts afresh. */
export function withPreset(
  dealt: Recording,
  open: readonly Square[],
  flags: readonly Square[],
): Recording {
  const begun: Recording = {
    ...dealt,
    log: [...dealt.log, { type: 'preset', open, flags, time: 0 }],
  };
  return open.length + flags.length > 0 && stateOf(begun).field.safeLeft > 0 ? begun : dealt;
}

/** The same layout from the start, as a game that enters no records. */
export function againRecording({ setUp, rules, moves }: State): Recording {
  const dealt = moves.filter(({ type }) => ['lay', 'place', 'lie', 'preset'].includes(type));
  return {
    setUp: { ...setUp, rules: { ...rules, noGuessing: false }, practice: true },
    log: dealt.map((move) => ({ ...move, time: 0 })),
  };
}
