import { t } from '../../../lib/words';
import {
  numberedName,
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

const folders = [...new Set(Object.keys(addresses).map((path) => path.split('/')[2]))];

export function builtInId(folder: string): string {
  return `built-in:${folder}`;
}

export function isBuiltIn(id: string): boolean {
  return id.startsWith(builtInId(''));
}

export function builtInCover({ name }: CardSetSummary): string {
  return addresses[`/cardsets/${name}/${pictureNumbers(name)[0]}.svg`];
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
  const [names, back, pictures, sounds] = await Promise.all([
    has('names.txt') ? fetchNames(folder) : ([] as string[]),
    has('null.svg') ? fetchPicture(folder, 'null') : undefined,
    Promise.all(numbers.map((number) => fetchPicture(folder, String(number)))),
    Promise.all(silent ? [] : numbers.map((number) => fetchSound(folder, number))),
  ]);
  const pairs = numbers.map((number, place) => ({
    first: {
      name: names[place] || numberedName(number),
      picture: pictures[place],
      sound: sounds[place],
    },
  }));
  return { ...summary, cardSize: { width: 40, height: 40 }, back, pairs };
}

function pictureNumbers(folder: string): number[] {
  return Object.keys(addresses)
    .map((path) => path.split('/'))
    .filter(([, , parent, leaf]) => parent === folder && /^\d+\.svg$/.test(leaf))
    .map(([, , , leaf]) => parseInt(leaf))
    .sort((a, b) => a - b);
}

async function fetchNames(folder: string): Promise<string[]> {
  const text = await (await fetchFile(folder, 'names.txt')).text();
  return text.split('\n').map((line) => line.trim());
}

async function fetchPicture(folder: string, name: string): Promise<Picture> {
  const bytes = await (await fetchFile(folder, `${name}.svg`)).arrayBuffer();
  return { type: 'image/svg+xml', bytes, pixelArt: false };
}

/** A sound that is missing never stops a game. */
async function fetchSound(folder: string, number: number): Promise<CardSound | undefined> {
  const leaf = `Sounds/${number}.wav`;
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
