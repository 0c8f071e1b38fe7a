import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** The whole state is random, as a 32-bit seed could reach only a sliver of all layouts. */
export function freshRandom(): RandomGenerator {
  return xoroshiro128plusFromState([...crypto.getRandomValues(new Int32Array(4))]);
}

/** `crypto.randomUUID` needs a secure context, which a tablet on plain http lacks. */
export function freshId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
