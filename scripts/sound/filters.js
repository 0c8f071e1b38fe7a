import { overTime, sampleRate } from './signals.js';

/** A two-pole state-variable filter, which stays stable while its cut-off sweeps. */
function filter(output) {
  return (samples, cutOff, resonance = Math.SQRT1_2) => {
    const cutOffAt = overTime(cutOff);
    const damping = 1 / resonance;
    let bandState = 0;
    let lowState = 0;
    return samples.map((sample, i) => {
      const gain = Math.tan(Math.PI * Math.min(cutOffAt(i / sampleRate) / sampleRate, 0.49));
      const high =
        (sample - (damping + gain) * bandState - lowState) / (1 + gain * (damping + gain));
      const band = gain * high + bandState;
      const low = gain * band + lowState;
      bandState = gain * high + band;
      lowState = gain * band + low;
      return { low, band: band * damping, high }[output];
    });
  };
}

export const lowPass = filter('low');
export const bandPass = filter('band');
export const highPass = filter('high');
