import { byteString, joinBytes } from '../bytes';

const blocks = { extension: 0x21, image: 0x2c, trailer: 0x3b };
/** An extension's label and what follows it: a frame's timing, looping, and a colour profile. */
const keptExtensions = [
  '\xf9',
  '\xff\x0bNETSCAPE2.0',
  '\xff\x0bANIMEXTS1.0',
  '\xff\x0bICCRGBG1012',
];

export function cleanGif(gif: Uint8Array): Uint8Array<ArrayBuffer> {
  let at = 13 + paletteLength(gif[10]);
  const kept = [gif.subarray(0, at)];
  while (gif[at] === blocks.extension || gif[at] === blocks.image) {
    const isImage = gif[at] === blocks.image;
    const end = endOfData(gif, at + (isImage ? 11 + paletteLength(gif[at + 9]) : 2));
    const label = byteString(gif.subarray(at + 1, at + 14));
    if (isImage || keptExtensions.some((start) => label.startsWith(start))) {
      kept.push(gif.subarray(at, end));
    }
    at = end;
  }
  if (gif[at] === blocks.trailer) kept.push(gif.subarray(at, at + 1));
  return joinBytes(kept);
}

function paletteLength(flags: number): number {
  return flags & 0x80 ? 6 << (flags & 7) : 0;
}

/** Data comes in runs, each after its length, up to a run of none. */
function endOfData(gif: Uint8Array, start: number): number {
  let at = start;
  while (gif[at] > 0) at += gif[at] + 1;
  return at + 1;
}
