import type { Pcm } from './pcm';

/** Browsers refuse anything slower. */
export const slowestRate = 3000;

/** Multiplies a rate that is too slow by a whole number, which keeps every original sample. */
export function raiseRate(pcm: Pcm): Pcm {
  if (pcm.rate >= slowestRate) return pcm;
  const factor = Math.ceil(slowestRate / pcm.rate);
  return {
    rate: pcm.rate * factor,
    channels: pcm.channels.map((samples) =>
      Float32Array.from({ length: samples.length * factor }, (_, frame) => {
        const before = Math.floor(frame / factor);
        const after = Math.min(before + 1, samples.length - 1);
        return samples[before] + ((samples[after] - samples[before]) * (frame % factor)) / factor;
      }),
    ),
  };
}
