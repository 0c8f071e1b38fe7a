/** In kilobits a second, for layer 3. */
const mpeg1BitRates = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const mpeg2BitRates = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const mpeg1Rates = [44100, 48000, 32000];

interface Frame {
  format: 'MP3' | 'MP2' | 'AAC';
  length?: number;
}

/** A frame's header is easily matched by chance, so the next must agree if it is in sight. */
export function mpegFormat(head: Uint8Array): Frame['format'] | undefined {
  const first = frameAt(head, 0);
  if (!first?.length || first.length + 6 > head.length) return first?.format;
  return frameAt(head, first.length)?.format === first.format ? first.format : undefined;
}

function frameAt(head: Uint8Array, at: number): Frame | undefined {
  if (at + 6 > head.length) return undefined;
  const [sync, kind, rates, ...rest] = head.subarray(at, at + 6);
  if (sync !== 0xff || kind < 0xe0) return undefined;
  if ((kind & 0xf6) === 0xf0) {
    const length = ((rest[0] & 3) << 11) | (rest[1] << 3) | (rest[2] >> 5);
    return length >= 7 && ((rates >> 2) & 15) <= 12 ? { format: 'AAC', length } : undefined;
  }
  const version = (kind >> 3) & 3;
  const layer = 4 - ((kind >> 1) & 3);
  const bitRate = (version === 3 ? mpeg1BitRates : mpeg2BitRates).at(rates >> 4);
  const baseRate = mpeg1Rates.at((rates >> 2) & 3);
  if (version === 1 || !bitRate || !baseRate) return undefined;
  if (layer === 2) return { format: 'MP2' };
  // Layer 1 is all but extinct, and its header is how UTF-16 text starts.
  if (layer !== 3) return undefined;
  // MPEG 2 halves both the rate and the frame; 2.5 halves the rate again.
  const length = Math.floor(((version === 0 ? 288_000 : 144_000) * bitRate) / baseRate);
  return { format: 'MP3', length: length + ((rates >> 1) & 1) };
}
