import type { Pcm } from './pcm';

const headerLength = 44;

/** A 16-bit PCM WAV file. Samples that are out of range are clipped. */
export function writeWav({ rate, channels }: Pcm): Uint8Array<ArrayBuffer> {
  const frameSize = 2 * channels.length;
  const dataLength = frameSize * (channels[0]?.length ?? 0);
  const bytes = new Uint8Array(headerLength + dataLength);
  const view = new DataView(bytes.buffer);
  const text = new TextEncoder();
  bytes.set(text.encode('RIFF'), 0);
  view.setUint32(4, bytes.length - 8, true);
  bytes.set(text.encode('WAVEfmt '), 8);
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, channels.length, true);
  view.setUint32(24, Math.round(rate), true);
  view.setUint32(28, Math.round(rate) * frameSize, true);
  view.setUint16(32, frameSize, true);
  view.setUint16(34, 16, true);
  bytes.set(text.encode('data'), 36);
  view.setUint32(40, dataLength, true);
  channels.forEach((samples, channel) => {
    samples.forEach((sample, frame) => {
      const value = Math.max(-32768, Math.min(32767, Math.round(sample * 32768)));
      view.setInt16(headerLength + frame * frameSize + 2 * channel, value, true);
    });
  });
  return bytes;
}
