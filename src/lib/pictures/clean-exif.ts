import { byteString, bytesOf, viewOf } from '../bytes';

/** Always in a JPEG, and sometimes in other formats, this comes before the EXIF data. */
export const exifLabel = 'Exif\0\0';
const orientationTag = 0x112;
const entryLength = 12;

/** EXIF data that says only which way up the picture is, or nothing if it is upright as stored. */
export function cleanExif(exif: Uint8Array): Uint8Array | undefined {
  const isLabelled = byteString(exif.subarray(0, exifLabel.length)) === exifLabel;
  const orientation = orientationIn(viewOf(exif.subarray(isLabelled ? exifLabel.length : 0)));
  if (orientation < 2 || orientation > 8) return undefined;
  // A big-endian header, then a directory of one entry, whose value is one 16-bit number.
  const tiff = bytesOf(
    'MM\0*\0\0\0\x08' + '\0\x01' + '\x01\x12\0\x03\0\0\0\x01\0?\0\0' + '\0\0\0\0',
  );
  tiff[tiff.indexOf('?'.charCodeAt(0))] = orientation;
  return tiff;
}

function orientationIn(tiff: DataView): number {
  if (tiff.byteLength < 8) return 1;
  const littleEndian = tiff.getUint8(0) === 'I'.charCodeAt(0);
  const first = tiff.getUint32(4, littleEndian) + 2;
  if (first > tiff.byteLength) return 1;
  const end = Math.min(
    first + entryLength * tiff.getUint16(first - 2, littleEndian),
    tiff.byteLength,
  );
  for (let at = first; at + entryLength <= end; at += entryLength) {
    if (tiff.getUint16(at, littleEndian) === orientationTag)
      return tiff.getUint16(at + 8, littleEndian);
  }
  return 1;
}
