import { visit } from 'jsonc-parser';
import * as v from 'valibot';
import { FileError } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import { manifestSchema, manifestVersion, type Manifest } from '../set-manifest';
import { describeMistakes } from './manifest-mistakes';

const longestExcerpt = 40;

/** `json` is missing if the file is not text. */
export function readManifest(json: string | undefined): Manifest {
  const data = parseJson(json);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(manifestVersion)) }), data)) {
    throw new FileError(
      t('It was made by a newer Diversions. Reload the page to update, then try again.'),
    );
  }
  const { success, output, issues } = v.safeParse(manifestSchema, data);
  if (success) return output;
  throw new FileError(describeMistakes(issues));
}

function parseJson(json: string | undefined): unknown {
  if (json === undefined) throw new FileError(t('It is not JSON, nor any other text.'));
  if (json.trim() === '') throw new FileError(t('The file is empty.'));
  try {
    return JSON.parse(json);
  } catch {
    throw new FileError(whereItStops(json));
  }
}

/** Browsers word the fault differently, and Safari gives no position. */
function whereItStops(json: string): string {
  const faults: { offset: number; line: number }[] = [];
  try {
    const onError = (_: unknown, offset: number, __: number, line: number): void =>
      void faults.push({ offset, line: line + 1 });
    visit(json, { onError }, { disallowComments: true });
  } catch {
    // Thousands of open brackets overflow the stack.
  }
  if (faults.length === 0) return t('It is not JSON.');
  const [{ offset, line }] = faults;
  const [rest] = json.slice(offset, offset + longestExcerpt).split(/[\r\n]/);
  return offset >= json.length
    ? t('It is not JSON: it ends too soon, on line {line}.', { line })
    : t(
        'It is not JSON: line {line} has a mistake at or just before ‘{excerpt}’. Check its commas, quotation marks and brackets.',
        { line, excerpt: rest.trim() },
      );
}
