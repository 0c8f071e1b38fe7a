import { attempt, FileError } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import type { CardSet } from '../../cardsets/card-set';
import { readLink } from '../../cardsets/links/link';
import { builtInId } from '../../store/built-in-sets';
import type { PairsSession } from '../../store/pairs-types';
import { playLinkGame } from '../dealing/link-game';
import { openLesson } from '../learn/open-lesson';

export async function openLink(session: PairsSession, link: string): Promise<void> {
  const play = async (): Promise<void> => {
    const { way, set: given } = readLink(link);
    const set = 'builtIn' in given ? await builtInSet(session, given.builtIn) : given;
    if (way.type === 'pairs') await playLinkGame(session, set, way);
    else await openLesson(session, set, { faceUp: way.faceUp, isFromLink: true });
  };
  await attempt(
    play,
    ({ message: cause }) =>
      void session.task.report(t('This link cannot be opened. {cause}', { cause })),
  );
}

async function builtInSet({ own }: PairsSession, folder: string): Promise<CardSet> {
  const set = await own.load(builtInId(folder));
  if (set) return set;
  throw new FileError(
    t(
      'It is for a built-in set that this Diversions does not have. Reload the page to update, then open it again.',
    ),
  );
}
