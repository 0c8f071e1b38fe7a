import { decodeText, unicode } from '../../../../lib/text';
import { tidyName } from '../text';

/** Files do not say how they are encoded. These are what the recording programs' players use. */
export const replayEncodings = ['cp1252', 'gb18030', ...unicode];

export function nameFrom(bytes: Uint8Array): string {
  return tidyName(decodeText(bytes, replayEncodings) ?? '');
}
