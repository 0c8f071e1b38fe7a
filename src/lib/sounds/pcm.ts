import { FileError } from '../file-error';
import { t } from '../words';
import { empty } from './faults';

/** Samples run from -1 to 1, and every channel has the same number of them. */
export interface Pcm {
  rate: number;
  channels: Float32Array[];
}

export const longestSoundSeconds = 10;

const fastestRate = 384_000;
const mostChannels = 8;

export function checkRateAndChannels(rate: number, channels: number): void {
  if (!(rate >= 1 && rate <= fastestRate)) {
    throw new FileError(
      t("The sound's sample rate is not between 1 and {fastestRate} Hz.", { fastestRate }),
    );
  }
  if (!(channels >= 1 && channels <= mostChannels)) {
    throw new FileError(
      t('The sound has {channels} channels. Only 1 to {mostChannels} can be played.', {
        channels,
        mostChannels,
      }),
    );
  }
}

/** Room for the part of a sound that is kept. Count `frames` from bytes that are really there. */
export function blankPcm(rate: number, channels: number, frames: number): Pcm {
  checkRateAndChannels(rate, channels);
  if (frames < 1) throw empty();
  const wholeRate = Math.round(rate);
  const length = Math.min(frames, wholeRate * longestSoundSeconds);
  return {
    rate: wholeRate,
    channels: Array.from({ length: channels }, () => new Float32Array(length)),
  };
}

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
