import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { prepareSound } from '../../../src/lib/sounds/prepare-sound';
import { heard } from './build-sounds';

const hasSox = spawnSync('sox', ['--version']).status === 0;
const sox = (args, input?) => execFileSync('sox', ['-R', '-D', '-V1', ...args], { input });
const toRaw = ['-t', 'raw', '-e', 'signed', '-b', '16', '-L', '-'];
const depths = ['8', '16', '24', '32'].map((bits) => `-e signed -b ${bits}`);
const floats = ['-e float -b 32', '-e float -b 64'];
const kinds = Object.entries({
  wav: ['-e ima-adpcm', '-e ms-adpcm'],
  aiff: depths,
  aifc: [...depths, ...floats],
  au: [...depths, ...floats, '-e u-law', '-e a-law'],
}).flatMap(([type, encodings]) => encodings.flatMap((e) => [1, 2].map((n) => [type, e, n])));

describe.skipIf(!hasSox && !process.env.CI)('files that sox writes (needs sox)', () => {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'diversions-sounds-'));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(kinds)(
    '%s %s with %i channels sounds as it does in sox',
    (type, encoding, channels) => {
      const file = join(folder, `sound.${type}`);
      const tones = 'synth 0.2 sine 100-4000 square 300 fade 0.15'.split(' ');
      sox(['-r', '11025', '-c', `${channels}`, '-n', ...encoding.split(' '), file, ...tones]);
      const expected = sox([file, ...toRaw]);

      const { bytes } = prepareSound(new Uint8Array(readFileSync(file)));

      expect(heard(bytes)).toMatchObject({ rate: 11025, channels });
      expect(heard(bytes).samples).toHaveLength(2205 * channels);
      // sox also plays the padding of the last ADPCM block.
      const errors = heard(bytes).samples.map((s, n) => Math.abs(s - expected.readInt16LE(2 * n)));
      expect(Math.max(...errors)).toBeLessThanOrEqual(/24|32|64/.test(encoding) ? 1 : 0);
      expect(sox(['-t', 'wav', '-', ...toRaw], bytes).equals(bytes.subarray(44))).toBe(true);
    },
  );

  test.each(['au', 'wav'])('%s written to a pipe is not cut short', (type) => {
    const piped = sox([
      '-r',
      '8000',
      '-n',
      '-b',
      '16',
      '-t',
      type,
      '-',
      'synth',
      '0.1',
      'sine',
      '440',
    ]);
    expect(heard(prepareSound(new Uint8Array(piped)).bytes).samples).toHaveLength(800);
  });
});
