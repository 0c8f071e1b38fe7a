import { freshRandom } from '../../../platform/random';
import { packOf, type CardSet } from '../cardsets/card-set';
import { evenBoard } from '../rules/board-size';
import { deal } from '../rules/deal';
import type { Setup } from '../rules/game';
import type { ChosenForPairs } from './choices/choices';
import { LiveGame } from './live-game.svelte';

/** The set-up copies all that it needs, so later choices never touch a game under way. */
export function newGame(chosen: ChosenForPairs, cardSet: CardSet): LiveGame {
  const random = freshRandom();
  const size = evenBoard(chosen);
  const setup: Setup = {
    ...size,
    layout: deal(size, packOf(cardSet), chosen.differentCards, random),
    players: [
      { name: 'Human' },
      { name: 'Computer', tactics: { type: 'forgetful', forgetfulness: chosen.forgetfulness } },
    ],
    cardSet: { id: cardSet.id, revision: cardSet.revision },
    showFor: 1000,
  };
  return new LiveGame({ setup, moves: [] }, cardSet, random);
}
