import { Mp4OutputFormat, OggOutputFormat } from 'mediabunny';
import { describe, expect, test } from 'vitest';
import { readSound } from '../../../src/games/pairs/cardsets/importing/read-media';
import { cleanSound } from '../../../src/lib/sounds/clean-sound';
import { looseFile } from '../../../src/lib/zip/source-file';
import { noRealFiles, realBytes } from '../../support/real-files';
import { join } from './build-sounds';
import { note, packed, taggedSounds, trackOf } from './tagged-sounds';

const sounds = await taggedSounds();
const clean = (bytes) => cleanSound({ type: 'audio/x', bytes: bytes.slice().buffer });
const textOf = (bytes) => Buffer.from(bytes).toString('latin1');
const audioOf = async (bytes) =>
  (await trackOf(bytes)).packets.map(({ data }) => textOf(data)).join('');

const decodeSound = async () => ({ rate: 8000, channels: [new Float32Array(8000)] });
const add = (bytes) => readSound(looseFile('sound', new Blob([bytes])), { decodeSound });

describe.each(sounds)('%s', (name, bytes) => {
  test('loses its tags when it is added', async () => {
    expect(textOf(bytes)).toContain(note);
    expect(textOf((await add(bytes)).bytes)).not.toContain(note);
  });

  test('keeps its audio', async () => {
    const plain = new Map(sounds).get(/^(MP3|FLAC)/.exec(name)?.[0] ?? name);
    expect(await audioOf((await clean(bytes)).bytes)).toBe(await audioOf(plain));
  });

  test('cleans to the same bytes each time, and cleaning those changes nothing', async () => {
    const once = await clean(bytes);
    expect(textOf((await clean(bytes)).bytes)).toBe(textOf(once.bytes));
    const twice = await cleanSound(once);
    expect([twice.type, textOf(twice.bytes)]).toEqual([once.type, textOf(once.bytes)]);
  });

  test('never throws when it is cut short or scrambled', async () => {
    for (let at = 0; at < Math.min(bytes.length, 900); at += 37) {
      await clean(bytes.subarray(0, at));
      await clean(bytes.slice().fill(255, at, at + 3));
    }
  });
});

test.each(['', 'Not a sound', 'fLaC and no more', 'RIFF\0\0\0\0WAVE', 'ID3\x03\0\0\0\0\0\0'])(
  'the damaged sound %j is given back as it is',
  async (content) => {
    const { type, bytes } = await clean(join(content));
    expect([type, textOf(bytes)]).toEqual(['audio/x', content]);
  },
);

test('an M4A in a codec that the library does not know loses its tags', async () => {
  const alac = textOf(await packed(new Mp4OutputFormat(), 'aac'))
    .replace('mp4a', 'alac')
    .replace('esds', 'alac');
  const cleaned = textOf((await clean(join(alac))).bytes);
  expect(cleaned).not.toContain(note);
  expect(cleaned.split('mdat')[1]).toBe(alac.split('mdat')[1]);
});

test('a sound that only the browser can read is added as the samples that it heard', async () => {
  const ogg = await packed(new OggOutputFormat(), 'opus');
  const { type, bytes } = await add(join(ogg, ogg));
  expect([type, bytes.byteLength]).toEqual(['audio/wav', 44 + 2 * 8000]);
});

test.skipIf(noRealFiles)('a real recording loses its place and author', async () => {
  const located = realBytes('awkward', 'located.m4a');
  const { type, bytes } = await add(located);
  expect(textOf(located)).toMatch(/street.*author.*\+51\.5007/s);
  expect(textOf(bytes)).not.toMatch(/street|author|\+51\.5007/);
  expect([type, await audioOf(bytes)]).toEqual(['audio/mp4', await audioOf(located)]);
});
