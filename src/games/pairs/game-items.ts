import { t } from '../../lib/words';
import type { MenuItem } from '../../wimp';
import type { PairsSession } from './store/pairs-types';
import { linkSlot, ownSlot } from './store/slots';
import { learnChosenSet, learnGameSet } from './ui/new-game/learn-set';
import { windowItems } from './window-items';

/** Pairs' own part of its window's menu. */
export function gameItems(session: PairsSession): MenuItem[] {
  const { task, own } = session;
  const back: MenuItem = {
    label: t('My own game'),
    help: t('Click to go back to your own game and choices.'),
    action: () => task.use(() => session.open(ownSlot)),
  };
  return [
    ...(session.slot === linkSlot ? [back] : []),
    {
      label: t('Pick a game'),
      help: t('Click to pick the cards, how many, and who plays, from pictures.'),
      action: () => task.use(() => own.showNewGamePage()),
    },
    {
      label: t('Learn these cards'),
      help: t('Click to play this set in short rounds, until you know every pair.'),
      action: () => (own.isOnNewGamePage ? learnChosenSet(session) : learnGameSet(session)),
    },
    ...windowItems(task),
  ];
}
