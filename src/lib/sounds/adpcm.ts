import { FileError } from '../file-error';
import { t } from '../words';
import { viewAt } from './bytes';
import { blankPcm, type Pcm } from './pcm';

/** ADPCM comes in blocks, each of which starts with the decoder's state for every channel. */
export interface Adpcm {
  channels: number;
  framesIn(blockLength: number): number;
  /** One channel's 16-bit samples, for as many frames as the block has. */
  samples(block: Uint8Array, channel: number): Iterator<number, never>;
}

const imaSteps = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73,
  80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494,
  544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499,
  2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487,
  12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const imaIndexChanges = [-1, -1, -1, -1, 2, 4, 6, 8];
/** In 256ths, by the size of the last code. */
const microsoftStepChanges = [230, 230, 230, 230, 307, 409, 512, 614, 768];

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function lowNibbleFirst(block: Uint8Array, nibble: number): number {
  return (block[nibble >> 1] >> (nibble & 1 ? 4 : 0)) & 15;
}

function* imaSamples(state: DataView, codeAt: (n: number) => number): Generator<number, never> {
  let sample = state.getInt16(0, true);
  let index = state.getUint8(2);
  if (index >= imaSteps.length)
    throw new FileError(t('The sound is damaged: a block starts with an impossible step.'));
  for (let n = 0; ; n++) {
    const code = codeAt(n);
    const step = imaSteps[index];
    let change = step >> 3;
    if (code & 4) change += step;
    if (code & 2) change += step >> 1;
    if (code & 1) change += step >> 2;
    sample = clamp(sample + (code & 8 ? -change : change), -32768, 32767);
    index = clamp(index + imaIndexChanges[code & 7], 0, imaSteps.length - 1);
    yield sample;
  }
}

/** The starting state is itself a sample, and the channels take turns of eight codes. */
export function wavIma(channels: number): Adpcm {
  const turn = 4 * channels;
  return {
    channels,
    framesIn: (length) => (length < turn ? 0 : 1 + 8 * Math.floor(length / turn - 1)),
    *samples(block, channel) {
      const state = viewAt(block, 4 * channel, 4);
      yield state.getInt16(0, true);
      return yield* imaSamples(state, (n) =>
        lowNibbleFirst(block, 8 * (((n >> 3) + 1) * channels + channel) + (n & 7)),
      );
    },
  };
}

/** The starting state is not a sample, and the channels alternate at every code. */
export function acornIma(channels: number): Adpcm {
  return {
    channels,
    framesIn: (length) => Math.max(0, Math.floor((2 * length) / channels) - 8),
    samples: (block, channel) =>
      imaSamples(viewAt(block, 4 * channel, 4), (n) =>
        lowNibbleFirst(block, (8 + n) * channels + channel),
      ),
  };
}

/** Each block chooses a pair of `weights`, with which two samples predict the next. */
export function microsoft(channels: number, weights: [number, number][]): Adpcm {
  return {
    channels,
    framesIn: (length) => (length < 7 * channels ? 0 : Math.floor((2 * length) / channels) - 12),
    *samples(block, channel) {
      const weight = weights.at(block[channel]);
      if (!weight)
        throw new FileError(
          t('The sound is damaged: a block starts with an impossible predictor.'),
        );
      const state = viewAt(block, channels, 6 * channels);
      let [step, last, older] = [0, 1, 2].map((field) =>
        state.getInt16(2 * (field * channels + channel), true),
      );
      yield older;
      for (let nibble = 14 * channels + channel; ; nibble += channels) {
        yield last;
        // Here the high nibble comes first, and is signed.
        const code = (lowNibbleFirst(block, nibble ^ 1) ^ 8) - 8;
        const predicted = (last * weight[0] + older * weight[1]) >> 8;
        older = last;
        last = clamp(predicted + code * step, -32768, 32767);
        step = clamp((step * microsoftStepChanges[Math.abs(code)]) >> 8, 16, 2 ** 21);
      }
    },
  };
}

export function decodeAdpcm(
  blocks: Iterable<Uint8Array>,
  adpcm: Adpcm,
  rate: number,
  frames: number,
): Pcm {
  const pcm = blankPcm(rate, adpcm.channels, frames);
  const kept = pcm.channels[0].length;
  let start = 0;
  for (const block of blocks) {
    const end = Math.min(kept, start + adpcm.framesIn(block.length));
    pcm.channels.forEach((samples, channel) => {
      const decoded = adpcm.samples(block, channel);
      for (let frame = start; frame < end; frame++) samples[frame] = decoded.next().value / 32768;
    });
    if (end === kept) break;
    start = end;
  }
  return pcm;
}
