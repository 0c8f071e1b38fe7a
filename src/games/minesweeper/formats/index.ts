// For Node, where reading is synchronous. The page fetches the detector only if a file needs it.
import { detectEncodings } from '../../../lib/encoding-detector';
import { useDetector } from '../../../lib/text';
import { readByContent, type MinesweeperFile } from './read-file';

export { checkLength, mostMegabytes, type MinesweeperFile } from './read-file';

/** Tells the kind from the content. A bad file throws a `FormatError` that gives the cause. */
export function readMinesweeperFile(bytes: Uint8Array): MinesweeperFile {
  useDetector(detectEncodings);
  return readByContent(bytes);
}
