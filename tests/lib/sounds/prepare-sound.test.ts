import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../../src/lib/file-error';
import { prepareSound } from '../../../src/lib/sounds/prepare-sound';
import { writeWav } from '../../../src/lib/sounds/write-wav';
import {
  aifc,
  arMovie,
  au,
  audioWorks,
  big,
  heard,
  join,
  little,
  mp4,
  ogg,
  wav,
} from './build-sounds';

const armadeus = 0xd3c;
const hear = (file, fileType?) => heard(prepareSound(file, fileType).bytes);
const imaChunk = [...little(2, 100, 0), 0x97];
const stereoIma = [...little(2, 100, 0, -100, 0), 0xf7];
const weights = little(2, 8, 6, 1, 256, 0);

const decoded = [
  ['AIFC sowt', aifc('sowt', 2, little(2, 1, -2)), [1, -2]],
  ['AIFC ulaw', aifc('ulaw', 2, [0, 0xfe]), [-32124, 8]],
  ['AIFC alaw', aifc('alaw', 2, [0xd5, 0x2a]), [8, -32256]],
  ['AIFC fl32', aifc('fl32', 2, big(4, 0x3f000000, 0xc0000000)), [16384, -32768]],
  ['AU', au([1, 255]), [256, -256]],
  [
    'IMA WAV',
    wav([...imaChunk, 0, 0, 0], { tag: 17, bits: 4, block: 8 }),
    [100, 111, 105, 106, 107, 108, 109, 110, 111],
  ],
  [
    'Microsoft WAV',
    wav([0, ...little(2, 16, 2, 1), 0x1f], { tag: 2, bits: 4, block: 9, extra: weights }),
    [1, 2, 18, 2],
  ],
  ['ARMovie VIDC', arMovie([[2, 3], [254]]), [8, -8, 32124]],
  ['ARMovie signed', arMovie([[1, 255]], { bits: '8 bits LINEAR' }), [256, -256]],
  ['ARMovie unsigned', arMovie([[0, 129]], { bits: '8 linear unsigned' }), [-32768, 256]],
  [
    'ARMovie reversed',
    arMovie([little(2, 1, -2)], { bits: '16 lin', channels: '2 reversed' }),
    [-2, 1],
  ],
  ['ARMovie with two tracks', arMovie([[2]], { bits: '8 |2 16 linear' }), [8]],
  ['ARMovie 1 ADPCM', arMovie([imaChunk, imaChunk], { bits: '4 ADPCM' }), [111, 105, 111, 105]],
  ['ARMovie 2 adpcm', arMovie([stereoIma], { format: '2 adpcm', channels: '2' }), [111, -111]],
  ['AudioWorks VIDC', audioWorks([[2, 3]], { encoding: 0 }), [8, -8]],
  ['AudioWorks unsigned', audioWorks([[129]], { encoding: 1 }), [256]],
  ['AudioWorks 16-bit', audioWorks([little(2, 1, -2)], { bits: 16, channels: 2 }), [1, -2]],
  [
    'AudioWorks in parts',
    audioWorks(
      [
        [1, 2],
        [3, 4],
      ],
      { channels: 2 },
    ),
    [256, 768, 512, 1024],
  ],
  ['Armadeus', join([125, 1, 255]), [256, -256], armadeus],
];

const unchanged = [
  ['audio/wav', wav([1, 2, 3, 4])],
  ['audio/wav', wav([1, 2], { tag: 7, bits: 8 })],
  ['audio/wav', wav([1, 2], { tag: 0xfffe, extra: little(2, 22, 16, 0, 0, 1) })],
  ['audio/mpeg', join('ID3\x04\0\0')],
  ['audio/flac', join('fLaC\0')],
  ['audio/ogg', ogg('OpusHead')],
  ['audio/mp4', mp4('M4A ')],
  ['audio/webm', join('\x1aE\xdf\xa3 webm A_OPUS')],
];

test.each(decoded)('%s is decoded', (_, file, samples, fileType?) => {
  expect(hear(file, fileType)).toMatchObject({ rate: 8000, samples });
});

test.each(unchanged)('%s is left for the browser', (type, bytes) => {
  expect(prepareSound(bytes)).toEqual({ type, bytes });
});

test('a small ARMovie rate is a period in microseconds', () => {
  expect(hear(arMovie([[2]], { rate: '48 us' })).rate).toBe(20833);
});

test('only the first ten seconds are decoded', () => {
  expect(hear(au(new Uint8Array(40_000), { rate: 3000 })).samples).toHaveLength(30_000);
});

test('a sound too slow for browsers is raised', () => {
  const slow = wav(little(2, 0, 100), { rate: 2000 });
  expect(hear(slow)).toMatchObject({ rate: 4000, samples: [0, 50, 100, 100] });
});

test.each([0, 0xffffffff])('a stream of length %i runs to the end of the file', (length) => {
  expect(hear(au([1, 2], { length })).samples).toEqual([256, 512]);
  expect(hear(wav(little(2, 1, 2), { length })).samples).toEqual([1, 2]);
});

test('a written WAV clips what is too loud', () => {
  const bytes = writeWav({ rate: 8000, channels: [Float32Array.of(1, -2, NaN)] });
  expect(heard(bytes).samples).toEqual([32767, -32768, 0]);
});

test.each([
  [
    'It is a Creative VOC sound, which cannot be played. Save it as WAV or MP3.',
    join('Creative Voice File'),
  ],
  ['not a known kind of sound', join('A letter')],
  ['is empty', wav([])],
  ['unusual compression', wav([1, 2], { tag: 0x31 })],
  ['64-bit', wav([1, 2], { tag: 3, bits: 64 })],
  ['compressed AIFF', aifc('ima4', 1, [1, 2])],
  ['sample rate', au([1], { rate: 0 })],
  ['without any sound', arMovie([[]], { format: '0' })],
  ['is a video', mp4('mp42', 'vide', 2000)],
  ...[
    wav([1, 2]),
    au([1, 2]),
    aifc('NONE', 1, [1, 2]),
    arMovie([[1, 2]]),
    audioWorks([[1, 2]]),
    ogg('OpusHead'),
    mp4('M4A '),
  ].map((file) => ['The sound is cut short.', file.slice(0, -1)]),
])('a refusal gives the cause: %s', (message, file) => {
  expect(() => prepareSound(file)).toThrow(message);
});

/** Either outcome is fine, so long as a result is one that preparing leaves alone. */
function expectResultOrRefusal(file, fileType) {
  let prepared;
  try {
    prepared = prepareSound(file, fileType);
  } catch (error) {
    if (error instanceof FileError) return;
    throw error;
  }
  expect(prepareSound(prepared.bytes, fileType).bytes).toBe(prepared.bytes);
}

test.each([
  ...decoded.map(([name, file, , fileType]) => [name, file, fileType]),
  ...unchanged.map(([name, file]) => [name, file, undefined]),
])('%s, cut short or with a byte changed, gives a result or a refusal', (_, file, fileType) => {
  for (let end = 0; end <= file.length; end++) expectResultOrRefusal(file.slice(0, end), fileType);
  fc.assert(
    fc.property(fc.nat(file.length - 1), fc.nat(255), (at, byte) => {
      expectResultOrRefusal(file.with(at, byte), fileType);
    }),
    { numRuns: 500 },
  );
});
