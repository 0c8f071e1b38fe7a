import type { CardSound } from '../card-set';
import { attempt } from '../../../../lib/file-error';
import { folderOf, matchingName, stemOf } from '../set-names';
import { readPicture, readSound, type Decoders, type MeasuredPicture } from './read-media';
import type { OnProblem, SortedFile } from './sort-files';

/** A decoded photo takes 48 MB or more, so only this many are in hand at once. */
const mostAtOnce = 3;

/** One import's files: which have been used, and how far it has got. */
export class Reading {
  readonly used = new Set<SortedFile>();
  private readonly total: number;
  private readonly soundsByName = new Map<string, SortedFile[]>();

  constructor(
    readonly files: SortedFile[],
    readonly decoders: Decoders,
    readonly onProblem: OnProblem,
    private readonly onProgress: (fraction: number) => void,
  ) {
    this.total = files.filter(({ kind }) => kind !== 'other' && kind !== 'refused').length;
    for (const file of files.filter(({ kind }) => kind === 'sound')) {
      const name = matchingName(stemOf(file.path));
      this.soundsByName.set(name, [...(this.soundsByName.get(name) ?? []), file]);
    }
  }

  /** A fault in the file is named as a problem, and gives nothing. */
  async read<T>(file: SortedFile, reader: () => Promise<T>): Promise<T | undefined> {
    const result = await attempt(reader, (fault) => this.onProblem(file.path, fault));
    this.used.add(file);
    this.onProgress(Math.min(1, this.used.size / this.total));
    return result;
  }

  picture(file: SortedFile, wish?: 'unchanged'): Promise<MeasuredPicture | undefined> {
    return this.read(file, () => readPicture(file, this.decoders, wish));
  }

  sound(file: SortedFile): Promise<CardSound | undefined> {
    return this.read(file, () => readSound(file, this.decoders));
  }

  async soundFor(name: string, folder: string): Promise<CardSound | undefined> {
    const file = this.soundFileFor(name, folder);
    return file && this.sound(file);
  }

  /** The sound of this name beside a picture, in a folder within its own, or in a Sounds next door. */
  soundFileFor(name: string, folder: string): SortedFile | undefined {
    const sounds = this.soundsByName.get(matchingName(name)) ?? [];
    const nearness = [
      (place: string): boolean => place === folder,
      (place: string): boolean => folderOf(place) === folder,
      (place: string): boolean =>
        folderOf(place) === folderOf(folder) && /sounds?$|audio$/i.test(place),
    ];
    const [file] = nearness.flatMap((isNear) =>
      sounds.filter(({ path }) => isNear(folderOf(path))),
    );
    return file;
  }
}

/** Maps in order, with only a few under way at a time. */
export async function mapFewAtOnce<T, R>(
  items: readonly T[],
  map: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const waiting = items.entries();
  const work = async (): Promise<void> => {
    for (const [place, item] of waiting) results[place] = await map(item);
  };
  await Promise.all(Array.from({ length: mostAtOnce }, work));
  return results;
}
