import { byteString, bytesOf, joinBytes, viewOf } from '../bytes';
import { cleanExif, exifLabel } from './clean-exif';
import { endOfImage, hasNoLength, startOfScan } from './jpeg-size';

const markers = { jfif: 0xe0, exif: 0xe1, profile: 0xe2, adobe: 0xee, comment: 0xfe };

/** It stops at the end of the image, after which phones put depth maps and films. */
export function cleanJpeg(jpeg: Uint8Array): Uint8Array<ArrayBuffer> {
  const kept = [jpeg.subarray(0, 2)];
  let at = nextSegment(jpeg, 2);
  while (at + 4 <= jpeg.length && jpeg[at + 1] !== endOfImage) {
    const end = at + 2 + viewOf(jpeg).getUint16(at + 2);
    const next = nextSegment(jpeg, end);
    // A scan's pixels lie between its header and the next segment.
    const segment = cleanSegment(jpeg.subarray(at, jpeg[at + 1] === startOfScan ? next : end));
    if (segment) kept.push(segment);
    at = next;
  }
  if (jpeg[at + 1] === endOfImage) kept.push(jpeg.subarray(at, at + 2));
  return joinBytes(kept);
}

function nextSegment(jpeg: Uint8Array, start: number): number {
  let at = start;
  while (at < jpeg.length && (jpeg[at] !== 0xff || hasNoLength(jpeg[at + 1]))) at++;
  return at;
}

function cleanSegment(segment: Uint8Array): Uint8Array | undefined {
  const marker = segment[1];
  const data = segment.subarray(4);
  const is = (wanted: number, label: string): boolean =>
    marker === wanted && byteString(data.subarray(0, label.length)) === label;
  // The two zeros are the size of a thumbnail.
  if (is(markers.jfif, 'JFIF\0')) return newSegment(marker, data.subarray(0, 12), [0, 0]);
  if (is(markers.exif, exifLabel)) {
    const exif = cleanExif(data);
    return exif && newSegment(marker, bytesOf(exifLabel), exif);
  }
  const isColour = is(markers.profile, 'ICC_PROFILE\0') || is(markers.adobe, 'Adobe');
  const isNote = marker >= markers.jfif && marker <= markers.comment;
  return isColour || !isNote ? segment : undefined;
}

function newSegment(marker: number, ...data: ArrayLike<number>[]): Uint8Array {
  const segment = joinBytes([[0xff, marker, 0, 0], ...data]);
  viewOf(segment).setUint16(2, segment.length - 2);
  return segment;
}
