import fc from 'fast-check';

/** The bytes cut short, or with one changed. Headers are small, so they are aimed at more often. */
export function spoilt(whole) {
  const place = fc.oneof(fc.nat(whole.length - 1), fc.nat(Math.min(whole.length - 1, 120)));
  return fc.oneof(
    place.map((length) => whole.slice(0, length)),
    fc.tuple(place, fc.nat(255)).map(([at, byte]) => whole.with(at, byte)),
  );
}
