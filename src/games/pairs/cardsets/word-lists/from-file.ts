import { FileError } from '../../../../lib/file-error';
import { inAnyEncoding, likelyDecodings } from '../../../../lib/text';
import { t } from '../../../../lib/words';
import { checkTextSize, sheetsFromText } from './from-text';
import { sheetsFromXlsx } from './from-xlsx';
import type { ListSource } from './sheet';

const zipSignature = 0x504b0304;
/** An .xls, or an .xlsx that has a password. */
const oldOfficeSignature = 0xd0cf11e0;

/**
 * A workbook or a text file, known by its content. `language` is the browser's. Of a workbook, only
 * one `sheet` is read.
 */
export async function sheetsFromFile(
  file: Blob,
  language = 'en',
  sheet?: number,
): Promise<ListSource> {
  const head = await file.slice(0, 4).arrayBuffer();
  const signature = head.byteLength === 4 && new DataView(head).getUint32(0);
  if (signature === zipSignature) return sheetsFromXlsx(file, sheet);
  if (signature === oldOfficeSignature) {
    throw new FileError(
      t('It is an old Excel file, or has a password. Save it as .xlsx or .csv, without one.'),
    );
  }
  checkTextSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const decodings = await inAnyEncoding(() => likelyDecodings(bytes, language));
  if (decodings.length === 0 || decodings[0].text.includes('\0')) {
    throw new FileError(
      t('It is not text that can be read. Save it as .xlsx, or as CSV in UTF-8.'),
    );
  }
  return { ...sheetsFromText(decodings[0].text), decodings };
}
