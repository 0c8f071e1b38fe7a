import { folderOf, leafName, stemOf, tidySetName } from '../set-names';
import type { SortedFile } from './sort-files';

/** Files that look as if they make one card set. */
export interface Candidate {
  kind: 'manifest' | 'sprites' | 'picture';
  folder: string;
  /** Loose files bring no name. */
  name?: string;
  /** Sprite files are alternatives, the best first. */
  files: SortedFile[];
}

/** The endings of a sprite file's name, best first: square pixels, tall ones, monochrome. */
const preferredEndings = ['22', '', '23'];

const inApplication = /(^|\/)![^/]*\/(?!(.*\/)?cards\/)/i;

export function findSets(files: SortedFile[]): Candidate[] {
  const manifests = files.filter(({ kind }) => kind === 'manifest');
  const loose = files.filter(
    ({ path }) => !manifests.some((manifest) => isInside(path, folderOf(manifest.path))),
  );
  const ofKind = (wanted: SortedFile['kind']): SortedFile[] =>
    loose.filter(({ kind }) => kind === wanted);
  const spriteSets = spriteCandidates(ofKind('sprites'));
  // A preview beside a set's sprites, or the pictures in an application's manual, are not cards.
  const pictures = ofKind('picture').filter(
    ({ path }) =>
      !(spriteSets.length > 0 && inApplication.test(path)) &&
      !spriteSets.some(({ folder }) => folder && folder === folderOf(path)),
  );
  return [
    ...manifests.map((file): Candidate => ({
      kind: 'manifest',
      folder: folderOf(file.path),
      files: [file],
    })),
    ...spriteSets,
    ...pictureCandidates(pictures),
  ];
}

function isInside(path: string, folder: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`);
}

function spriteCandidates(files: SortedFile[]): Candidate[] {
  const stems = new Set(files.map(({ path }) => `${folderOf(path)}/${stemOf(path)}`.toLowerCase()));
  const split = (path: string): { base: string; ending: string } => {
    const [, base, ending = ''] = /^(.*?)(2[23])?$/s.exec(stemOf(path)) ?? [];
    const hasPlainTwin = stems.has(`${folderOf(path)}/${base}`.toLowerCase());
    // "Party2022" is a name, unless "Party20" lies beside it.
    return hasPlainTwin || /\D$/.test(base) ? { base, ending } : { base: stemOf(path), ending: '' };
  };
  const rank = ({ path }: SortedFile): number => preferredEndings.indexOf(split(path).ending);
  const groups = grouped(
    files,
    ({ path }) => `${folderOf(path)}/${split(path).base.toLowerCase()}`,
  );
  return groups.map((group) => {
    const { path } = group[0];
    const { base } = split(path);
    const folder = folderOf(path);
    const name = base.toLowerCase() === 'sprites' ? nameOfFolder(folder) : tidySetName(base);
    return { kind: 'sprites', folder, name, files: group.toSorted((a, b) => rank(a) - rank(b)) };
  });
}

function pictureCandidates(files: SortedFile[]): Candidate[] {
  const groups = grouped(files, ({ path }) => folderOf(path));
  // Some phones export each photo in a folder of its own.
  const sets = groups.length > 1 && groups.length === files.length ? [files] : groups;
  return sets.map((group) => {
    let folder = folderOf(group[0].path);
    while (!group.every(({ path }) => isInside(path, folder))) folder = folderOf(folder);
    return { kind: 'picture', folder, name: nameOfFolder(folder), files: group };
  });
}

function nameOfFolder(folder: string): string | undefined {
  return tidySetName(leafName(folder)) || undefined;
}

function grouped(files: SortedFile[], keyOf: (file: SortedFile) => string): SortedFile[][] {
  const groups = new Map<string, SortedFile[]>();
  for (const file of files) {
    const key = keyOf(file);
    if (!groups.get(key)?.push(file)) groups.set(key, [file]);
  }
  return [...groups.values()];
}

/** The outermost folders that hold files, but neither are a set, nor hold one, nor lie in one. */
export function foldersPassedOver(files: SortedFile[], used: SortedFile[]): string[] {
  const usedFolders = [...new Set(used.map(({ path }) => `${folderOf(path)}/`))];
  const idle = [...new Set(files.map(({ path }) => folderOf(path)))].filter(
    (folder) => !usedFolders.some((usedFolder) => isInside(usedFolder, folder)),
  );
  const idleSet = new Set(idle);
  return idle.filter((folder) => !idleSet.has(folderOf(folder)));
}
