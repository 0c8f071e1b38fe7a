import { FileError } from '../file-error';
import { t } from '../words';
import { jpegSize } from './jpeg-size';

const mostMegapixels = 100;

export interface PictureSize {
  width: number;
  height: number;
}

/** The start of a file, as numbers and as text. */
interface Header {
  view: DataView;
  has(text: string, at?: number): boolean;
}

/** The size as stored, before any EXIF rotation, read without decoding the picture. */
export async function pictureSize(picture: Blob, type: string): Promise<PictureSize> {
  const size = await storedSize(picture, type);
  if (!size || size.width === 0 || size.height === 0) {
    throw new FileError(t('The picture is damaged or cut short: its size cannot be read.'));
  }
  if (size.width * size.height > mostMegapixels * 1e6) {
    throw new FileError(
      t('The picture is {width} × {height} pixels, and the limit is {limit} megapixels.', {
        width: size.width,
        height: size.height,
        limit: mostMegapixels,
      }),
    );
  }
  return size;
}

async function storedSize(picture: Blob, type: string): Promise<PictureSize | undefined> {
  const bytes = await picture.slice(0, 30).arrayBuffer();
  const start = String.fromCharCode(...new Uint8Array(bytes));
  const header: Header = {
    view: new DataView(bytes),
    has: (text, at) => start.startsWith(text, at),
  };
  switch (type) {
    case 'image/png':
      return pngSize(header);
    case 'image/gif':
      return gifSize(header);
    case 'image/webp':
      return webpSize(header);
    case 'image/jpeg':
      return header.has('\xff\xd8') ? jpegSize(picture) : undefined;
    default:
      throw new RangeError(`${type} has no size in its header.`);
  }
}

function pngSize({ view, has }: Header): PictureSize | undefined {
  if (view.byteLength < 24 || !has('\x89PNG') || !has('IHDR', 12)) return undefined;
  return { width: view.getUint32(16), height: view.getUint32(20) };
}

function gifSize({ view, has }: Header): PictureSize | undefined {
  if (view.byteLength < 10 || !has('GIF8')) return undefined;
  return { width: view.getUint16(6, true), height: view.getUint16(8, true) };
}

/** Lossless, lossy and extended files each keep their size differently. */
function webpSize({ view, has }: Header): PictureSize | undefined {
  if (view.byteLength >= 25 && has('WEBPVP8L', 8) && has('\x2f', 20)) {
    const bits = view.getUint32(21, true);
    return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
  }
  if (view.byteLength < 30) return undefined;
  if (has('WEBPVP8 ', 8) && has('\x9d\x01\x2a', 23)) {
    return { width: view.getUint16(26, true) & 0x3fff, height: view.getUint16(28, true) & 0x3fff };
  }
  if (!has('WEBPVP8X', 8)) return undefined;
  const threeBytes = (at: number): number => view.getUint32(at - 1, true) >>> 8;
  return { width: threeBytes(24) + 1, height: threeBytes(27) + 1 };
}
