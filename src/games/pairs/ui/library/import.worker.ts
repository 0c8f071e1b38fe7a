import { expose } from 'comlink';
import { attempt } from '../../../../lib/file-error';
import { t, useLanguage } from '../../../../lib/words';
import { hasOffscreenCanvas } from '../../../../platform/canvas';
import type { GivenFile } from '../../../../platform/files';
import { encodePng, shrinkPicture } from '../../../../platform/pictures';
import { looseFile, type SourceFile } from '../../../../lib/zip/source-file';
import type { Problem } from '../../cardsets/importing/problems';
import type { Decoders } from '../../cardsets/importing/read-media';
import { readParts, readSets, type Findings } from '../../cardsets/importing/read-sets';
import { folderOf, stemOf } from '../../cardsets/set-names';
import { sheetsFromFile } from '../../cardsets/word-lists/from-file';
import type { ListSource } from '../../cardsets/word-lists/sheet';
import { readChoicesFile, type OriginalChoices } from '../../formats/choices-file';
import { listsAmong } from './list-files';

/** What a worker cannot do for itself. */
export interface PageServices extends Decoders {
  advance(fraction: number): void;
}

export interface Dropped extends Omit<Findings, 'others'>, ReadLists {
  choices?: OriginalChoices;
}

export interface ReadLists {
  lists: { path: string; source: ListSource }[];
  problems: Problem[];
}

const longestChoicesFile = 2 ** 20;
const unknownFile = (): string =>
  t(
    'It is not a picture, a sound, a zip or a RISC OS sprite file, nor a Pairs Choices file, which has lines such as "BoardX: 8". A word list is a .csv, .tsv or .xlsx file, or a .txt file by itself.',
  );

function reading(files: GivenFile[], page: PageServices): Parameters<typeof readSets> {
  const decoders: Decoders = {
    encodePng: hasOffscreenCanvas() ? encodePng : (bitmap) => page.encodePng(bitmap),
    shrinkPicture: hasOffscreenCanvas()
      ? shrinkPicture
      : (...given) => page.shrinkPicture(...given),
    measureSvg: (bytes) => page.measureSvg(bytes),
    decodeSound: (bytes) => page.decodeSound(bytes),
  };
  const sources = files.map(({ path, content }) => looseFile(path, content));
  return [sources, decoders, (fraction) => page.advance(fraction)];
}

async function choicesIn(file: SourceFile): Promise<OriginalChoices | undefined> {
  if (file.size > longestChoicesFile) return undefined;
  const content = await file.open().catch(() => undefined);
  return content && readChoicesFile(new Uint8Array(await content.arrayBuffer()));
}

const importer = {
  useLanguage,

  async sets(files: GivenFile[], page: PageServices): Promise<Dropped> {
    const listFiles: GivenFile[] = [];
    for (const file of listsAmong(files)) {
      if (!(await choicesIn(looseFile(file.path, file.content)))) listFiles.push(file);
    }
    const { lists, problems } = await importer.lists(listFiles);
    const rest = files.filter((file) => !listFiles.includes(file));
    const { others, ...found } = await readSets(...reading(rest, page));
    found.problems.push(...problems);
    let choices: OriginalChoices | undefined;
    for (const file of others) {
      const { path } = file;
      const isLoose = !folderOf(path);
      const read = isLoose || /^choices$/i.test(stemOf(path)) ? await choicesIn(file) : undefined;
      if (read && choices)
        found.problems.push({ path, cause: t('Pairs takes one Choices file at a time.') });
      if (!read && isLoose) found.problems.push({ path, cause: unknownFile() });
      choices ??= read;
    }
    return { ...found, lists, choices };
  },

  async lists(files: GivenFile[], sheet?: number): Promise<ReadLists> {
    const read: ReadLists = { lists: [], problems: [] };
    for (const { path, content } of files) {
      const refuse = (cause: string): void => void read.problems.push({ path, cause });
      const source = await attempt(
        () => sheetsFromFile(content, navigator.language, sheet),
        ({ message }) => refuse(message),
      );
      if (source?.workbook || source?.sheets.some(({ rows }) => rows.length > 0))
        read.lists.push({ path, source });
      else if (source) refuse(t('There are no words in it.'));
    }
    return read;
  },

  parts: (files: GivenFile[], page: PageServices) => readParts(...reading(files, page)),
};

export type Importer = typeof importer;
expose(importer);
