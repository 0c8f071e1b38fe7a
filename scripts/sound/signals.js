// A signal is a Float64Array of samples. Times are in seconds and pitches in hertz.
export const sampleRate = 22050;

export const samplesIn = (seconds) => Math.round(seconds * sampleRate);

/** A signal whose value at each moment is `valueAt(time)`, asked for in order. */
export function signal(seconds, valueAt) {
  return Float64Array.from({ length: samplesIn(seconds) }, (_, i) => valueAt(i / sampleRate));
}

/** Lets a setting be either a number or a function of time. */
export const overTime = (setting) => (typeof setting === 'function' ? setting : () => setting);

/** Multiplies by a level, which may be an envelope. */
export function amplify(samples, level) {
  const levelAt = overTime(level);
  return samples.map((sample, i) => sample * levelAt(i / sampleRate));
}

export function delay(samples, seconds) {
  const delayed = new Float64Array(samplesIn(seconds) + samples.length);
  delayed.set(samples, samplesIn(seconds));
  return delayed;
}

export function mix(...signals) {
  const mixed = new Float64Array(Math.max(...signals.map((samples) => samples.length)));
  for (const samples of signals) samples.forEach((sample, i) => (mixed[i] += sample));
  return mixed;
}

/** Scales a signal so that its loudest sample is `peak`. */
export function normalise(samples, peak) {
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return amplify(samples, loudest === 0 ? 0 : peak / loudest);
}
