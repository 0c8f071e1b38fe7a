import { decodeText, inAnyEncoding, unicode } from '../../../lib/text';

const keys = [
  'HumanName',
  'ComputerName',
  'EditHuman',
  'EditComputer',
  'Forgetfulness',
  'CardSprites',
  'BoardX',
  'BoardY',
  'DifferentCards',
  'Guttering',
  'ViewDelay',
  'UseSound',
] as const;

/** RISC OS writes Latin-1, and an editor elsewhere may have saved the file as Unicode. */
const encodings = ['cp1252', ...unicode];

export type OriginalKey = (typeof keys)[number];

/** The values in a Choices file of Pairs for RISC OS, unchecked. It leaves out the defaults. */
export type OriginalChoices = Partial<Record<OriginalKey, string>>;

/** Gives nothing unless the file is text that has one of the keys, or only comments. */
export async function readChoicesFile(bytes: Uint8Array): Promise<OriginalChoices | undefined> {
  const text = await inAnyEncoding(() => decodeText(bytes, encodings));
  const lines = (text ?? '')
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const original: OriginalChoices = {};
  for (const line of lines) {
    const [before, ...after] = line.split(':');
    const key = keys.find((known) => known === before.trimEnd());
    if (key && after.length > 0)
      original[key] = after
        .join(':')
        .trim()
        .replace(/^"(.*)"$/, '$1');
  }
  const onlyComments = lines.length > 0 && lines.every((line) => line.startsWith('#'));
  return onlyComments || Object.keys(original).length > 0 ? original : undefined;
}
