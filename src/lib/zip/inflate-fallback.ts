import { configure } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Inflate } from 'fflate';

class InflateStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor() {
    const inflate = new Inflate();
    super({
      start: (output) => void (inflate.ondata = (piece) => output.enqueue(piece)),
      transform: (piece) => inflate.push(piece),
      flush: () => inflate.push(new Uint8Array(), true),
    });
  }
}

/** Call it before a zip is read. zip.js unpacks with a stream that Safari lacks before 16.4. */
export function provideInflate(): void {
  if (typeof DecompressionStream === 'undefined')
    configure({ DecompressionStreamFallback: InflateStream });
}
