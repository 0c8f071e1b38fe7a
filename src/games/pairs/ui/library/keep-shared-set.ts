import { t } from '../../../../lib/words';
import { cardsOf, type Cards } from '../../cardsets/card-set';
import { fingerprintOf } from '../../cardsets/fingerprint';
import { unusedName } from '../../cardsets/set-names';
import { isBuiltIn } from '../../store/built-in-sets';
import { listCardSets, loadCardSet, namesOf } from '../../store/card-sets';
import type { PairsSession } from '../../store/pairs-types';
import { keepSets } from './keep-sets';

/** Whether one of the player's own sets has these pairs, under any name. */
export async function isKept(cards: Cards): Promise<boolean> {
  const wanted = fingerprintOf(cards);
  for (const { id, pairCount } of listCardSets()) {
    const set = pairCount === cards.pairs.length && !isBuiltIn(id) && (await loadCardSet(id));
    if (set && fingerprintOf(set) === wanted) return true;
  }
  return false;
}

/** Adds a link's set beside the player's own, never in place of one. Says whether it is now here. */
export async function keepSharedSet(
  session: PairsSession,
  set: Cards & { id?: string; name: string },
): Promise<boolean> {
  if (await isKept(set)) return true;
  const name = unusedName(set.name, namesOf(listCardSets()));
  const kept = await keepSets(session, [{ id: set.id, name, cards: cardsOf(set) }]);
  if (!kept) return false;
  const renamed = t('There is already a card set called "{wanted}", so this one is "{name}".', {
    wanted: set.name,
    name,
  });
  const remarks = name === set.name ? kept.remarks : [renamed, ...kept.remarks];
  if (remarks.length > 0) void session.task.report(remarks.join(' '), 'information');
  return true;
}
