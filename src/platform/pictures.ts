export interface Bitmap {
  width: number;
  height: number;
  /** RGBA, row by row. */
  pixels: Uint8Array | Uint8ClampedArray;
}

export async function encodePng({ width, height, pixels }: Bitmap): Promise<ArrayBuffer> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels), width, height);
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!png) throw new Error(`The browser could not make a picture of ${width} by ${height}.`);
  return png.arrayBuffer();
}

interface PictureFile {
  type: string;
  bytes: ArrayBuffer;
}

/** Addresses under which an `img` can show pictures that are held in memory. */
export class PictureAddresses {
  private readonly addresses = new Map<PictureFile, string>();

  of(picture: PictureFile): string {
    const address =
      this.addresses.get(picture) ??
      URL.createObjectURL(new Blob([picture.bytes], { type: picture.type }));
    this.addresses.set(picture, address);
    return address;
  }

  release(): void {
    for (const address of this.addresses.values()) URL.revokeObjectURL(address);
    this.addresses.clear();
  }
}
