import { encodeCanvas, newCanvas, penOn, type Canvas } from './canvas';

export interface Bitmap {
  width: number;
  height: number;
  /** RGBA, row by row. */
  pixels: Uint8Array | Uint8ClampedArray;
}

export async function encodePng({ width, height, pixels }: Bitmap): Promise<ArrayBuffer> {
  const canvas = newCanvas(width, height);
  const image = new ImageData(new Uint8ClampedArray(pixels), width, height);
  penOn(canvas)?.putImageData(image, 0, 0);
  return (await encodeCanvas(canvas, 'image/png')).arrayBuffer();
}

export interface ShrunkPicture extends PictureFile {
  width: number;
  height: number;
}

/**
 * The picture, upright and no longer than `longestSide`, or nothing if it will not decode. A photo
 * is always encoded afresh, which drops where and when it was taken.
 */
export async function shrinkPicture(
  picture: Blob,
  type: string,
  longestSide: number,
): Promise<ShrunkPicture | undefined> {
  const bitmap = await createImageBitmap(picture).catch(() => undefined);
  if (!bitmap) return undefined;
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const width = Math.max(1, Math.round(bitmap.width * scale));
  const height = Math.max(1, Math.round(bitmap.height * scale));
  const isPhoto = type === 'image/jpeg';
  if (scale === 1 && !isPhoto) {
    bitmap.close();
    return { type, bytes: await picture.arrayBuffer(), width, height };
  }
  const canvas = reduced(bitmap, width, height);
  bitmap.close();
  const encoded = await encodeCanvas(canvas, isPhoto ? type : 'image/png', 0.85);
  return { type: encoded.type, bytes: await encoded.arrayBuffer(), width, height };
}

/** Sampling to twice the size and then halving is nearly as smooth as a true average, and far quicker. */
function reduced(source: ImageBitmap | Canvas, width: number, height: number): Canvas {
  const from = source.width > 2 * width ? drawn(source, 2 * width, 2 * height) : source;
  return drawn(from, width, height);
}

function drawn(source: CanvasImageSource, width: number, height: number): Canvas {
  const canvas = newCanvas(width, height);
  penOn(canvas)?.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** The picture as an `img` shows it, or nothing if it will not decode. Not for a worker. */
export async function loadPicture(picture: PictureFile): Promise<HTMLImageElement | undefined> {
  const addresses = new PictureAddresses();
  const image = new Image();
  const loaded = new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  image.src = addresses.of(picture);
  const isShown = await loaded;
  addresses.release();
  return isShown ? image : undefined;
}

interface PictureFile {
  type: string;
  bytes: ArrayBuffer;
}

/** Addresses under which an `img` can show pictures that are held in memory. */
export class PictureAddresses {
  private readonly addresses = new Map<PictureFile, string>();

  of(picture: PictureFile): string {
    const address = this.addresses.get(picture) ?? addressOf(picture);
    this.addresses.set(picture, address);
    return address;
  }

  release(): void {
    for (const address of this.addresses.values()) URL.revokeObjectURL(address);
    this.addresses.clear();
  }
}

/** Opened in a tab of its own, an SVG at a blob address could run its scripts as this site. */
function addressOf({ type, bytes }: PictureFile): string {
  if (type !== 'image/svg+xml') return URL.createObjectURL(new Blob([bytes], { type }));
  const text = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join('');
  return `data:${type};base64,${btoa(text)}`;
}
