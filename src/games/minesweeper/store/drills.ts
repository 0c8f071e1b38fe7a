import { commit } from '../../../platform/storage';
import type { Card, Deck } from '../solver/drills/deck';
import { drillId } from '../solver/drills/drill';
import { saved } from './saved';

/** Reading it is reactive. */
export function savedDeck(): Deck {
  return {
    cards: [...saved.drillCards.all.values()].sort((a, b) => b.order - a.order),
    waits: Object.fromEntries(saved.drillWaits.all),
  };
}

/** Stores only what differs. A card that has changed becomes the newest. */
export function changeDeck(change: (deck: Deck) => Deck): void {
  commit(() => {
    const { cards, waits } = change(savedDeck());
    const stored = [...saved.drillCards.all];
    const old = new Set<Card>(stored.map(([, card]) => card));
    saved.drillCards.delete(...stored.flatMap(([id, card]) => (cards.includes(card) ? [] : id)));
    let order = Math.max(0, ...stored.map(([, card]) => card.order));
    for (const card of cards.filter((card) => !old.has(card)).reverse())
      saved.drillCards.put(drillId(card.drill), { ...card, order: ++order });
    for (const [pattern, latest] of Object.entries(waits))
      if (latest !== saved.drillWaits.get(pattern)) saved.drillWaits.put(pattern, latest);
  });
}
