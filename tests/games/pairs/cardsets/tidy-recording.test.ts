import { expect, test } from 'vitest';
import { tidyRecording } from '../../../../src/games/pairs/cardsets/tidy-recording';

const rate = 1000;

test('a recording loses its silence, and a quiet voice is made loud', () => {
  const samples = new Float32Array(5 * rate).fill(0.1, 2 * rate, 3 * rate);
  const stored = new Int16Array(tidyRecording({ rate, channels: [samples] }).bytes, 44);
  expect(stored.length / rate).toBeCloseTo(1.36, 1);
  expect(Math.max(...stored) / 2 ** 15).toBeCloseTo(0.8);
});

test('silence is no recording', () => {
  expect(tidyRecording({ rate, channels: [new Float32Array(rate).fill(0.001)] })).toBeUndefined();
});
