import { t } from '../../../../lib/words';
import type { PairsSession } from '../../store/pairs-types';
import { playWith } from '../dealing/play-with';
import type { Kept } from '../library/keep-sets';

/** Says how saving went, and offers what can be done next. A list is most often made to hand out. */
export async function offerSaved(
  session: PairsSession,
  { sets: [set], isHeld, remarks }: Kept,
  isList: boolean,
): Promise<void> {
  const news = isHeld
    ? t('"{name}" is not saved yet.', { name: set.name })
    : t('"{name}" has been saved.', { name: set.name });
  const [play, learn, share] = [t('Play with it'), t('Learn'), t('Share')];
  // A phone has room for three buttons in a row.
  const listOffers = [set.pairs.some(({ second }) => second) ? learn : play, share];
  const answer = await session.task.ask({
    message: [news, ...remarks].join('\n\n'),
    sign: isHeld ? 'warning' : 'information',
    buttons: [t('Continue'), ...(isList ? listOffers : [share, play])],
  });
  if (answer?.button === play) await playWith(session, set.id);
  if (answer?.button === learn) await session.openWindow('learn', { setId: set.id });
  if (answer?.button === share) await session.openWindow('share', { setId: set.id });
}
