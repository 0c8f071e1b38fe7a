import { readNames, type CardName } from '../cardsets/names-file';

// Only addresses are bundled; a set's pictures and sounds are fetched when it is used.
const addresses = import.meta.glob<string>('/cardsets/*/{*.svg,Sounds/*.mp3}', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

const texts = import.meta.glob<string>('/cardsets/*/{names,words}.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A folder's `set.json`, which docs/development.md describes. */
interface Settings {
  spoken?: boolean;
  cover?: string[];
  wordsFor?: string;
}

const settings = import.meta.glob<Settings>('/cardsets/*/set.json', {
  import: 'default',
  eager: true,
});

export const folders = [
  ...new Set(Object.keys({ ...addresses, ...settings }).map((path) => path.split('/')[2])),
];

export function settingsOf(folder: string): Settings {
  return settings[`/cardsets/${folder}/set.json`] ?? {};
}

/** A set of words borrows its pictures, with their names and sounds. */
export function picturesFolderOf(folder: string): string {
  return settingsOf(folder).wordsFor ?? folder;
}

export function addressOf(folder: string, leaf: string): string | undefined {
  return addresses[`/cardsets/${folder}/${leaf}`];
}

export function namesIn(folder: string, file: 'names' | 'words'): CardName[][] {
  return readNames(texts[`/cardsets/${folder}/${file}.txt`] ?? '');
}

export function pictureNumbers(folder: string): number[] {
  return Object.keys(addresses)
    .map((path) => path.split('/'))
    .filter(([, , parent, leaf]) => parent === folder && /^\d+\.svg$/.test(leaf))
    .map(([, , , leaf]) => parseInt(leaf))
    .sort((a, b) => a - b);
}
