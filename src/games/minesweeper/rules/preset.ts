import type { Square } from './grid';
import type { Recording } from './play';
import { playOf } from './variants';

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
  return open.length + flags.length > 0 && playOf(begun).game.field.safeLeft > 0 ? begun : dealt;
}
