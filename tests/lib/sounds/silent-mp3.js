/** Silence at 64 kbit/s, in frames of 24 ms. */
export function silentMp3(seconds) {
  const frameLength = 192;
  const bytes = new Uint8Array(frameLength * Math.round(seconds / 0.024));
  for (let at = 0; at < bytes.length; at += frameLength) bytes.set([0xff, 0xfb, 0x54, 0], at);
  return bytes;
}
