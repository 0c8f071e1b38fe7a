import * as media from 'mediabunny';
import { expect, test } from 'vitest';
import { recogniseSound } from '../../../src/lib/sounds/recognise-sound';
import { looseFile } from '../../../src/lib/zip/source-file';
import { readSound } from '../../../src/games/pairs/cardsets/importing/read-media';
import { text, wav } from '../../games/pairs/cardsets/importing/sample-files';
import { packed } from './tagged-sounds';
import { silentMp3 } from './silent-mp3.js';

const secondsIn = (bytes) =>
  new media.Input({
    source: new media.BufferSource(bytes),
    formats: media.ALL_FORMATS,
  }).computeDuration();

/** What is stored, and what the browser was asked to decode. */
async function add(file, measure = secondsIn) {
  let given;
  async function decodeSound(bytes) {
    given = bytes;
    return { rate: 8000, channels: [new Float32Array(8000 * (await measure(bytes)))] };
  }
  const stored = await readSound(looseFile('sound', new Blob([file])), { decodeSound });
  return { stored, given };
}

test.each([
  ['MP3', silentMp3],
  ['WAV', (seconds) => wav(8000 * seconds)],
  ['M4A', (seconds) => packed(new media.Mp4OutputFormat(), 'aac', seconds)],
  ['AAC', (seconds) => packed(new media.AdtsOutputFormat(), 'aac', seconds)],
  ['Ogg', (seconds) => packed(new media.OggOutputFormat(), 'opus', seconds)],
  ['WebM', (seconds) => packed(new media.WebMOutputFormat(), 'opus', seconds)],
])(
  'only the opening of a long %s is decoded, and a short one keeps its format',
  async (format, make) => {
    const { stored, given } = await add(await make(60));
    expect(await secondsIn(given)).toBeCloseTo(11, 1);
    expect(await secondsIn(stored.bytes)).toBe(10);

    const short = await make(3);
    const kept = (await add(short)).stored.bytes;
    expect(recogniseSound(new Uint8Array(kept)).format).toBe(format);
    expect(await secondsIn(kept)).toBeCloseTo(await secondsIn(short), 2);
  },
);

test('of a long sound that cannot be parsed, only the first two megabytes are decoded', async () => {
  const file = new Uint8Array(5 * 2 ** 20);
  file.set(text('OggS'));
  expect((await add(file, () => 20)).given.byteLength).toBe(2 * 2 ** 20);
});
