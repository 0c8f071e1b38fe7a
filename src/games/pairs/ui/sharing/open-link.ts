import { attempt, FileError } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import { offeredLanguages } from '../../../../platform/languages';
import type { CardSet } from '../../cardsets/card-set';
import { readLink, type BuiltInName } from '../../cardsets/links/link';
import { builtInId } from '../../store/built-in-sets';
import type { PairsSession } from '../../store/pairs-types';
import { playLinkGame } from '../dealing/link-game';
import { openLesson } from '../learn/open-lesson';

export async function openLink(session: PairsSession, link: string): Promise<void> {
  const play = async (): Promise<void> => {
    const { way, set: given } = readLink(link);
    const set = 'builtIn' in given ? await builtInSet(session, given) : given;
    if (way.type === 'pairs') await playLinkGame(session, set, way);
    else await openLesson(session, set, { faceUp: way.faceUp, isFromLink: true });
  };
  await attempt(
    play,
    ({ message: cause }) =>
      void session.task.report(t('This link cannot be opened. {cause}', { cause })),
  );
}

async function builtInSet(
  { own }: PairsSession,
  { builtIn, wordLanguage = '' }: BuiltInName,
): Promise<CardSet> {
  const isOffered = !wordLanguage || offeredLanguages.includes(wordLanguage);
  const set = isOffered && (await own.load(builtInId(builtIn), { wordLanguage }));
  if (set) return set;
  throw new FileError(
    t(
      'It is for a built-in set that this Diversions does not have. Reload the page to update, then open it again.',
    ),
  );
}
