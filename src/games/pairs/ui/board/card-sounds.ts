import type { LiveGame } from '../../../../kit';
import { after } from '../../../../platform/clock';
import { Sound } from '../../../../platform/sound';
import { cardFace, type Cards } from '../../cardsets/card-set';
import type { Face } from '../../rules/cards';
import { latestCardUp, type SetUp } from '../../rules/game';
import type { PairsTypes } from '../../store/pairs-types';

const longestSound = 10_000;

/** Sounds each card as it is turned, and holds the game's next move until it has been heard. */
export function soundCards(game: LiveGame<PairsTypes>, signal: AbortSignal): void {
  const { setUp } = game;
  const play = cardSounds(setUp, setUp.cards, signal);
  if (!play) return;
  const soundLatest = (): void => {
    const card = latestCardUp(game.state);
    if (card !== undefined) game.waitFor(play(setUp.layout[card]));
  };
  soundLatest();
  game.listen(({ events }) => events.length > 0 && soundLatest(), signal);
}

/**
 * Loads the sounds of the cards that were dealt, and frees them when the signal aborts. The
 * function that it gives plays one, cutting off the last, and resolves when it has ended.
 */
function cardSounds(
  { layout, useSounds }: SetUp,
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
