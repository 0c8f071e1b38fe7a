import { bytesAt } from './bytes';
import { decodeSamples, signed } from './encodings';
import type { Pcm } from './pcm';

/** Sources disagree on whether the samples are linear or VIDC. This follows Acorn's player. */
export function readArmadeus(bytes: Uint8Array): Pcm {
  const [microseconds] = bytesAt(bytes, 0, 1);
  return decodeSamples([bytes.subarray(1)], signed(8, 'little'), 1e6 / microseconds, 1);
}
