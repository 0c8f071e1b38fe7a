export type Canvas = OffscreenCanvas | HTMLCanvasElement;
export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

/** Safari has none before 16.4, so there only the page can draw, and not a worker. */
export const hasOffscreenCanvas = (): boolean => 'OffscreenCanvas' in globalThis;

/** A canvas that is not shown. */
export function newCanvas(width: number, height: number): Canvas {
  // eslint-disable-next-line browsers/no-new-interfaces -- Checked here.
  if (hasOffscreenCanvas()) return new OffscreenCanvas(width, height);
  return Object.assign(document.createElement('canvas'), { width, height });
}

export function penOn(canvas: Canvas): Pen | null {
  return canvas.getContext('2d', { willReadFrequently: true }) as Pen | null;
}

export function encodeCanvas(canvas: Canvas, type: string, quality?: number): Promise<Blob> {
  if ('convertToBlob' in canvas) return canvas.convertToBlob({ type, quality });
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new DOMException(type, 'EncodingError'))),
      type,
      quality,
    ),
  );
}
