/** A set of words as a link holds it: rows of cells, parted by bytes that UTF-8 never uses. */
import * as v from 'valibot';
import { joinBytes } from '../../../../lib/bytes';
import { cardsOf, languagesSchema, mostPairsInSet, type CardFace, type Cards } from '../card-set';
import { pairFingerprintOf, pairIdsOf } from '../fingerprint';
import { tidySetName } from '../set-names';

/** The first links had no ids. */
export type TextSet = Cards & { name: string; id?: string };

const betweenRows = 0xff;
const betweenCells = 0xfe;
const beforeName = 0xfd;
const firstIdCell = 6;
const longestText = 1000;
const longestCardSide = 4096;

const words = v.pipe(v.string(), v.maxLength(longestText));
const face = v.object({ text: words, name: words });
const side = v.pipe(v.number(), v.minValue(1), v.maxValue(longestCardSide));
/** No link can pass for a built-in set. */
const id = v.pipe(v.string(), v.regex(/^(link:)?[\w-]{1,64}$/));

const textSetSchema = v.object({
  id: v.optional(id),
  name: v.pipe(v.string(), v.transform(tidySetName), v.nonEmpty()),
  cardSize: v.object({ width: side, height: side }),
  spoken: v.boolean(),
  languages: v.optional(languagesSchema),
  pairs: v.pipe(
    v.array(v.object({ id: v.optional(id), first: face, second: v.optional(face) })),
    v.minLength(2),
    v.maxLength(mostPairsInSet),
  ),
});

export function writeTextSet(set: TextSet): Uint8Array {
  const { name, cardSize, spoken, languages, pairs } = set;
  const heading = [
    ...[name, String(cardSize.width), String(cardSize.height), spoken ? '1' : ''],
    ...[languages?.first ?? '', languages?.second ?? ''],
    ...idCells(set),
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
  const cells = split(heading, betweenCells, firstIdCell + 1 + rows.length).map(decode);
  const [name, width, height, spoken, first, second, id, ...pairIds] = cells;
  const parsed = v.safeParse(textSetSchema, {
    id,
    name,
    cardSize: { width: Number(width), height: Number(height) },
    spoken: spoken === '1',
    languages: first || second ? { ...(first && { first }), ...(second && { second }) } : undefined,
    pairs: rows.map((row, place) => {
      const [first, second] = split(row, betweenCells, 2).map(readFace);
      return { ...(pairIds[place] && { id: pairIds[place] }), first, ...(second && { second }) };
    }),
  });
  if (!parsed.success) return undefined;
  return { ...(id && { id }), name: parsed.output.name, ...cardsOf(parsed.output) };
}

/** The set's id, then each pair's. One that is the pair's fingerprint is left blank. */
function idCells(set: TextSet): string[] {
  if (!v.is(id, set.id)) return [];
  const cells = pairIdsOf(set).map((pairId, place) =>
    pairId !== pairFingerprintOf(set.pairs[place]) && v.is(id, pairId) ? pairId : '',
  );
  return [set.id, ...cells.slice(0, cells.findLastIndex(Boolean) + 1)];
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
