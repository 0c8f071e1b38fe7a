import { formatList, t } from '../words';

export interface OtherArchive {
  format: string;
  advice: string;
}

const unpackIt = (): string => t('Unpack it first and add the folder, or make a zip of that.');
const unsquash = (): string => t('Unpack it with Squash on RISC OS first.');
const withProgram =
  (...programs: string[]) =>
  (): string =>
    t('Unpack it with {programs} on RISC OS, and make a zip of the contents instead.', {
      programs: formatList(programs, 'or'),
    });

const spark = { format: 'Spark', advise: withProgram('SparkFS', 'SparkPlug') };
const arcFs = { format: 'ArcFS', advise: withProgram('ArcFS', 'SparkFS') };

const signatures: { format: string; advise(): string; text: string; at?: number }[] = [
  { ...arcFs, text: 'Archive\0' },
  { format: 'Squash', text: 'SQSH', advise: unsquash },
  { format: 'PackDir', text: 'PACK\0', advise: withProgram('PackDir', 'SparkFS') },
  { format: 'TBAFS', text: 'TAFS', advise: withProgram('TBAFS') },
  { format: 'RAR', text: 'Rar!\x1a\x07', advise: unpackIt },
  { format: '7-Zip', text: '7z\xbc\xaf\x27\x1c', advise: unpackIt },
  { format: 'gzip', text: '\x1f\x8b\x08', advise: unpackIt },
  { format: 'tar', text: 'ustar', at: 257, advise: unpackIt },
];

/** A zip starts with a file, with its end if it is empty, or with a marker left by splitting. */
const zipSignatures = ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08', 'PK00PK'];
const sparkMethods = [0x81, 0x82, 0x83, 0x84, 0x88, 0x89, 0xff];

export function recogniseArchive(
  head: Uint8Array,
  fileType?: number,
): 'zip' | OtherArchive | undefined {
  const start = String.fromCharCode(...head.subarray(0, 512));
  if (zipSignatures.some((text) => start.startsWith(text))) return 'zip';
  const known =
    signatures.find(({ text, at }) => start.startsWith(text, at)) ??
    (looksLikeSpark(head) || fileType === 0xddc ? spark : undefined) ??
    (fileType === 0x3fb ? arcFs : undefined);
  return known && { format: known.format, advice: known.advise() };
}

/** Two bytes are weak evidence, so they must be followed by the first file's name. */
function looksLikeSpark(head: Uint8Array): boolean {
  if (head[0] !== 0x1a || !sparkMethods.includes(head[1])) return false;
  const name = head.subarray(2, 15);
  const length = name.indexOf(0);
  return length > 0 && name.subarray(0, length).every((byte) => byte > 0x20);
}
