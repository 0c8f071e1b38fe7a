import { t } from '../../../lib/words';
import {
  cardsOf,
  numberedName,
  type CardFace,
  type CardPair,
  type CardSet,
  type CardSetSummary,
  type CardSound,
  type Picture,
} from '../cardsets/card-set';
import { FileError } from '../../../lib/file-error';

// Only addresses are bundled; a set's files are fetched when it is used.
const addresses = import.meta.glob<string>('/cardsets/*/{*.svg,names.txt,Sounds/*.wav}', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** A folder's `set.json`, which docs/development.md describes. */
interface Settings {
  spoken?: boolean;
  cover?: string[];
}

const settings = import.meta.glob<Settings>('/cardsets/*/set.json', {
  import: 'default',
  eager: true,
});

const folders = [...new Set(Object.keys(addresses).map((path) => path.split('/')[2]))];

export function builtInId(folder: string): string {
  return `built-in:${folder}`;
}

export function isBuiltIn(id: string): boolean {
  return id.startsWith(builtInId(''));
}

export function builtInCovers({ name }: CardSetSummary): string[] {
  const cover = settingsOf(name).cover ?? pictureNumbers(name).slice(0, 3);
  return cover.map((stem) => addresses[`/cardsets/${name}/${stem}.svg`]);
}

export const builtInSets: CardSetSummary[] = folders.map((folder) => ({
  id: builtInId(folder),
  revision: 'built-in',
  name: folder,
  pairCount: pictureNumbers(folder).length,
}));

export async function loadBuiltInSet(summary: CardSetSummary, silent = false): Promise<CardSet> {
  const folder = summary.name;
  const has = (leaf: string): boolean => `/cardsets/${folder}/${leaf}` in addresses;
  const numbers = pictureNumbers(folder);
  const names = has('names.txt') ? fetchNames(folder) : Promise.resolve([]);

  async function fetchFace(place: number, side: 0 | 1): Promise<CardFace> {
    const stem = side === 0 ? `${numbers[place]}` : `${numbers[place]}b`;
    const [lines, picture, sound] = await Promise.all([
      names,
      fetchPicture(folder, stem),
      silent ? undefined : fetchSound(folder, stem),
    ]);
    return { name: lines[place]?.[side] || numberedName(numbers[place]), picture, sound };
  }

  async function fetchPair(number: number, place: number): Promise<CardPair> {
    const [first, second] = await Promise.all([
      fetchFace(place, 0),
      has(`${number}b.svg`) ? fetchFace(place, 1) : undefined,
    ]);
    return second ? { first, second } : { first };
  }

  const [back, pairs] = await Promise.all([
    has('null.svg') ? fetchPicture(folder, 'null') : undefined,
    Promise.all(numbers.map(fetchPair)),
  ]);
  const { spoken } = settingsOf(folder);
  return { ...summary, ...cardsOf({ cardSize: { width: 40, height: 40 }, back, pairs, spoken }) };
}

function settingsOf(folder: string): Settings {
  return settings[`/cardsets/${folder}/set.json`] ?? {};
}

function pictureNumbers(folder: string): number[] {
  return Object.keys(addresses)
    .map((path) => path.split('/'))
    .filter(([, , parent, leaf]) => parent === folder && /^\d+\.svg$/.test(leaf))
    .map(([, , , leaf]) => parseInt(leaf))
    .sort((a, b) => a - b);
}

/** For each pair, the names of its one or two faces. */
async function fetchNames(folder: string): Promise<string[][]> {
  const text = await (await fetchFile(folder, 'names.txt')).text();
  return text.split('\n').map((line) => line.split('|').map((name) => name.trim()));
}

async function fetchPicture(folder: string, name: string): Promise<Picture> {
  const bytes = await (await fetchFile(folder, `${name}.svg`)).arrayBuffer();
  return { type: 'image/svg+xml', bytes, pixelArt: false };
}

/** A sound that is missing never stops a game. */
async function fetchSound(folder: string, stem: string): Promise<CardSound | undefined> {
  const leaf = `Sounds/${stem}.wav`;
  if (!(`/cardsets/${folder}/${leaf}` in addresses)) return undefined;
  const bytes = await fetchFile(folder, leaf)
    .then((response) => response.arrayBuffer())
    .catch(() => undefined);
  return bytes && { type: 'audio/wav', bytes };
}

async function fetchFile(folder: string, leaf: string): Promise<Response> {
  const response = await fetch(addresses[`/cardsets/${folder}/${leaf}`]).catch(() => undefined);
  if (response?.ok) return response;
  throw new FileError(
    t('The card set "{name}" could not be fetched. Check your connection, then try again.', {
      name: folder,
    }),
  );
}
