import { proxy, type Remote } from 'comlink';
import { languageInUse, t } from '../../../../lib/words';
import type { GivenFile } from '../../../../platform/files';
import { encodePng, loadPicture, shrinkPicture } from '../../../../platform/pictures';
import { decodeSound } from '../../../../platform/recording';
import { inWorker } from '../../../../platform/workers';
import { withProgress, type Task } from '../../../../wimp';
import type { Parts } from '../../cardsets/importing/read-sets';
import { longestSoundSeconds } from '../../../../lib/sounds/pcm';
import type { Dropped, Importer, PageServices, ReadLists } from './import.worker';

/** These read in a worker, with a progress bar, and give nothing if the player cancels. */
export function readDropped(task: Task, files: GivenFile[]): Promise<Dropped | undefined> {
  return read(task, (importer, page) => importer.sets(files, page));
}

export function readEditorParts(task: Task, files: GivenFile[]): Promise<Parts | undefined> {
  return read(task, (importer, page) => importer.parts(files, page));
}

export function readLists(
  task: Task,
  files: GivenFile[],
  sheet?: number,
): Promise<ReadLists | undefined> {
  return read(task, (importer) => importer.lists(files, sheet));
}

function read<Result>(
  task: Task,
  job: (importer: Remote<Importer>, page: PageServices) => Promise<Result>,
): Promise<Result | undefined> {
  return withProgress(task, t('Reading the files...'), (signal, advance) => {
    const worker = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' });
    const page = proxy({ ...pageDecoders, advance });
    return inWorker<Importer, Result>(worker, signal, async (importer) => {
      await importer.useLanguage(languageInUse());
      return job(importer, page);
    });
  });
}

const pageDecoders: Omit<PageServices, 'advance'> = {
  encodePng,
  shrinkPicture,

  async measureSvg(bytes) {
    const image = await loadPicture({ type: 'image/svg+xml', bytes });
    return image && { width: image.naturalWidth || 1, height: image.naturalHeight || 1 };
  },

  async decodeSound(bytes) {
    const sound = await decodeSound(bytes);
    if (!sound) return undefined;
    const length = (longestSoundSeconds + 1) * sound.rate;
    return { ...sound, channels: sound.channels.map((samples) => samples.slice(0, length)) };
  },
};
