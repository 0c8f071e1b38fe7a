import { tabFlag } from '../../../platform/tab-flag';

export const ownSlot = 'current';
/** A game from a link is kept apart, so that the player's own is still there afterwards. */
export const linkSlot = 'link';

/** A reload brings back the game that was on show. A new tab starts on the player's own. */
export const wasOnLinkGame = tabFlag('pairs-link-game');
