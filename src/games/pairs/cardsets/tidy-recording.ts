import type { CardSound } from './card-set';
import { longestSoundSeconds, type Pcm } from '../../../lib/sounds/pcm';
import { writeWav } from '../../../lib/sounds/write-wav';

/** A share of full scale. Below it there is only the microphone's hiss. */
const faintest = 0.005;
/** The voice starts and ends where it passes this share of its peak. */
const edge = 0.06;
const marginSeconds = 0.12;
const loudness = 0.8;

/** Cuts the silence from both ends, so a card speaks as it turns, and evens out the loudness. */
export function tidyRecording({ rate, channels: [samples] }: Pcm): CardSound | undefined {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < faintest) return undefined;
  const isVoice = (sample: number): boolean => Math.abs(sample) > peak * edge;
  const margin = Math.round(marginSeconds * rate);
  const start = Math.max(0, samples.findIndex(isVoice) - margin);
  const end = Math.min(
    samples.findLastIndex(isVoice) + 2 * margin,
    start + longestSoundSeconds * rate,
  );
  const voice = samples.slice(start, end).map((sample) => (sample * loudness) / peak);
  return { type: 'audio/wav', bytes: writeWav({ rate, channels: [voice] }).buffer };
}
