import { FileError } from '../file-error';
import { t } from '../words';
import { viewAt } from './bytes';
import { blankPcm, type Pcm } from './pcm';

/** A way of storing each sample by itself, in `size` bytes. */
export interface Encoding {
  size: number;
  read(view: DataView, at: number): number;
}

type ByteOrder = 'little' | 'big';

export function unsigned(bits: number, order: ByteOrder): Encoding {
  if (!(bits >= 1 && bits <= 32))
    throw new FileError(t('The sound is damaged: it claims {bits} bits a sample.', { bits }));
  // Odd depths fill their bytes from the top.
  const size = Math.ceil(bits / 8);
  const half = 2 ** (size * 8 - 1);
  return {
    size,
    read(view, at) {
      let value = 0;
      for (let n = 0; n < size; n++) {
        value = value * 256 + view.getUint8(at + (order === 'big' ? n : size - 1 - n));
      }
      return value / half - 1;
    },
  };
}

export function signed(bits: number, order: ByteOrder): Encoding {
  const { size, read } = unsigned(bits, order);
  return {
    size,
    read(view, at) {
      const value = read(view, at);
      return value < 0 ? value + 1 : value - 1;
    },
  };
}

export function float32(order: ByteOrder): Encoding {
  return { size: 4, read: (view, at) => view.getFloat32(at, order === 'little') };
}

export const bigFloat64: Encoding = { size: 8, read: (view, at) => view.getFloat64(at) };

function logarithmic(expand: (byte: number) => number): Encoding {
  return { size: 1, read: (view, at) => expand(view.getUint8(at)) / 32768 };
}

function muMagnitude(code: number): number {
  return (((code & 15) * 8 + 132) << (code >> 4)) - 132;
}

export const muLaw = logarithmic((byte) => muMagnitude(~byte & 127) * (byte & 128 ? 1 : -1));

/** Acorn's sound chip has the curve of µ-law, with the sign in the lowest bit. */
export const vidc = logarithmic((byte) => muMagnitude(byte >> 1) * (byte & 1 ? -1 : 1));

export const aLaw = logarithmic((byte) => {
  const code = (byte ^ 0x55) & 127;
  const step = (code & 15) * 16 + 8;
  const magnitude = code < 16 ? step : (step + 256) << ((code >> 4) - 1);
  return byte & 128 ? magnitude : -magnitude;
});

/** Decodes samples whose channels alternate, stored in one run of bytes or several. */
export function decodeSamples(
  runs: Uint8Array[],
  encoding: Encoding,
  rate: number,
  channels: number,
): Pcm {
  const frameSize = encoding.size * channels;
  const frames = runs.reduce((sum, run) => sum + Math.floor(run.length / frameSize), 0);
  const pcm = blankPcm(rate, channels, frames);
  pcm.channels.forEach((samples, channel) => {
    let frame = 0;
    for (const run of runs) {
      const view = viewAt(run, 0, run.length);
      for (let at = 0; at + frameSize <= run.length && frame < samples.length; at += frameSize) {
        samples[frame++] = encoding.read(view, at + channel * encoding.size);
      }
    }
  });
  return pcm;
}
