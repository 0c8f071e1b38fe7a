import * as media from 'mediabunny';
import { expect, test } from 'vitest';
import { looseFile } from '../../../src/lib/zip/source-file';
import { readSound } from '../../../src/games/pairs/cardsets/importing/read-media';
import { text, wav } from '../../games/pairs/cardsets/importing/sample-files';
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

const opusHead = Uint8Array.of(...text('OpusHead'), 1, 1, 0, 0, 0x80, 0xbb, 0, 0, 0, 0, 0);
const codecs = {
  opus: { codec: 'opus', description: opusHead, frame: 960 },
  aac: { codec: 'mp4a.40.2', description: Uint8Array.of(0x11, 0x88), frame: 1024 },
};

async function packed(format, name, seconds) {
  const { frame, ...config } = codecs[name];
  const decoderConfig = { ...config, sampleRate: 48_000, numberOfChannels: 1 };
  const source = new media.EncodedAudioPacketSource(name);
  const output = new media.Output({ format, target: new media.BufferTarget() });
  output.addAudioTrack(source);
  await output.start();
  const duration = frame / 48_000;
  for (let n = 0; n * duration < seconds; n++) {
    const packet = new media.EncodedPacket(
      Uint8Array.of(0xf8, 0xff, 0xfe),
      'key',
      n * duration,
      duration,
    );
    await source.add(packet, { decoderConfig });
  }
  await output.finalize();
  return output.target.buffer;
}

test.each([
  ['MP3', silentMp3],
  ['WAV', (seconds) => wav(8000 * seconds)],
  ['M4A', (seconds) => packed(new media.Mp4OutputFormat(), 'aac', seconds)],
  ['AAC', (seconds) => packed(new media.AdtsOutputFormat(), 'aac', seconds)],
  ['Ogg', (seconds) => packed(new media.OggOutputFormat(), 'opus', seconds)],
  ['WebM', (seconds) => packed(new media.WebMOutputFormat(), 'opus', seconds)],
])(
  'only the opening of a long %s is decoded, and a short one is kept as it is',
  async (_, make) => {
    const { stored, given } = await add(await make(60));
    expect(await secondsIn(given)).toBeCloseTo(11, 1);
    expect(await secondsIn(stored.bytes)).toBe(10);

    const short = await make(3);
    expect(Buffer.from((await add(short)).stored.bytes).equals(Buffer.from(short))).toBe(true);
  },
);

test('of a long sound that cannot be parsed, only the first two megabytes are decoded', async () => {
  const file = new Uint8Array(5 * 2 ** 20);
  file.set(text('OggS'));
  expect((await add(file, () => 20)).given.byteLength).toBe(2 * 2 ** 20);
});
