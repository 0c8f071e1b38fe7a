import { after } from '../../../platform/clock';
import { Sound } from '../../../platform/sound';
import { cardFace, type Cards } from '../cardsets/card-set';
import type { Face } from '../rules/cards';
import type { Setup } from '../rules/game';

const longestSound = 10_000;

/**
 * Loads the sounds of the cards that were dealt, and frees them when the signal aborts. The
 * function that it gives plays one, cutting off the last, and resolves when it has ended.
 */
export function cardSounds(
  { layout, useSounds }: Setup,
  cards: Cards,
  signal: AbortSignal,
): ((face: Face) => Promise<void>) | undefined {
  if (!useSounds) return undefined;
  const sources = new Set(layout.map((face) => cardFace(cards, face).sound));
  const sounds = new Map([...sources].map((source) => [source, source && new Sound(source)]));
  let playing: AbortController | undefined;

  signal.addEventListener('abort', () => {
    playing?.abort();
    for (const sound of sounds.values()) sound?.unload();
  });

  return async (face) => {
    playing?.abort();
    const play = (playing = new AbortController());
    after(longestSound, play.signal, () => play.abort());
    await sounds.get(cardFace(cards, face).sound)?.play(play.signal);
    play.abort();
  };
}
