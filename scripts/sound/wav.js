import { sampleRate } from './signals.js';

const headerSize = 44;

/** A mono 16-bit PCM WAV file. */
export function wav(samples, rate = sampleRate) {
  const file = Buffer.alloc(headerSize + samples.length * 2);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // size of the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(rate * 2, 28); // bytes a second
  file.writeUInt16LE(2, 32); // bytes a sample
  file.writeUInt16LE(16, 34); // bits a sample
  file.write('data', 36);
  file.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, i) => {
    if (!(Math.abs(sample) <= 1)) {
      throw new Error(`Sample ${i} is ${sample}, not from -1 to 1. Normalise the sound.`);
    }
    file.writeInt16LE(Math.round(sample * 32767), headerSize + i * 2);
  });
  return file;
}
