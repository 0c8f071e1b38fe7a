/** A set of words as a link holds it: rows of cells, parted by bytes that UTF-8 never uses. */
import * as v from 'valibot';
import { joinBytes } from '../../../../lib/bytes';
import { cardsOf, languagesSchema, mostPairsInSet, type CardFace, type Cards } from '../card-set';
import { tidySetName } from '../set-names';

export type TextSet = Cards & { name: string };

const betweenRows = 0xff;
const betweenCells = 0xfe;
const beforeName = 0xfd;
const longestText = 1000;
const longestCardSide = 4096;

const words = v.pipe(v.string(), v.maxLength(longestText));
const face = v.object({ text: words, name: words });
const side = v.pipe(v.number(), v.minValue(1), v.maxValue(longestCardSide));

const textSetSchema = v.object({
  name: v.pipe(v.string(), v.transform(tidySetName), v.nonEmpty()),
  cardSize: v.object({ width: side, height: side }),
  spoken: v.boolean(),
  languages: v.optional(languagesSchema),
  pairs: v.pipe(
    v.array(v.object({ first: face, second: v.optional(face) })),
    v.minLength(2),
    v.maxLength(mostPairsInSet),
  ),
});

export function writeTextSet({ name, cardSize, spoken, languages, pairs }: TextSet): Uint8Array {
  const heading = [
    ...[name, String(cardSize.width), String(cardSize.height), spoken ? '1' : ''],
    ...[languages?.first ?? '', languages?.second ?? ''],
  ];
  const rows = [
    heading.map(encode),
    ...pairs.map(({ first, second }) => (second ? [first, second] : [first]).map(writeFace)),
  ];
  return joined(
    rows.map((cells) => joined(cells, betweenCells)),
    betweenRows,
  );
}

/** Gives nothing if the bytes are no set. */
export function readTextSet(bytes: Uint8Array): TextSet | undefined {
  // One row past the most is enough to refuse it.
  const [heading, ...rows] = split(bytes, betweenRows, mostPairsInSet + 2);
  const [name, width, height, spoken, first, second] = split(heading, betweenCells, 6).map(decode);
  const parsed = v.safeParse(textSetSchema, {
    name,
    cardSize: { width: Number(width), height: Number(height) },
    spoken: spoken === '1',
    languages: first || second ? { ...(first && { first }), ...(second && { second }) } : undefined,
    pairs: rows.map((row) => {
      const [first, second] = split(row, betweenCells, 2).map(readFace);
      return second ? { first, second } : { first };
    }),
  });
  return parsed.success ? { name: parsed.output.name, ...cardsOf(parsed.output) } : undefined;
}

function writeFace(face: CardFace): Uint8Array {
  const text = 'text' in face ? face.text : face.name;
  return joined((face.name === text ? [text] : [text, face.name]).map(encode), beforeName);
}

function readFace(cell: Uint8Array): CardFace {
  const [text, name = text] = split(cell, beforeName, 2).map(decode);
  return { name, text };
}

function encode(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

function joined(parts: Uint8Array[], separator: number): Uint8Array {
  return joinBytes(parts.flatMap((part) => [[separator], part]).slice(1));
}

function split(bytes: Uint8Array, separator: number, mostParts: number): Uint8Array[] {
  const parts: Uint8Array[] = [];
  for (let start = 0; start <= bytes.length && parts.length < mostParts;) {
    const found = bytes.indexOf(separator, start);
    const end = found < 0 ? bytes.length : found;
    parts.push(bytes.subarray(start, end));
    start = end + 1;
  }
  return parts;
}
