import type { LiveGame } from '../../../../kit';
import { after } from '../../../../platform/clock';
import { Sound } from '../../../../platform/sound';
import { prepareSpeech, speak } from '../../../../platform/speech';
import { cardFace, type Cards } from '../../cardsets/card-set';
import { kindOf, type Face } from '../../rules/cards';
import { latestCardUp, type SetUp } from '../../rules/game';
import type { PairsTypes } from '../../store/pairs-types';
import { cardsOnTable } from '../../store/shown-cards';
import { languageOf } from '../faces/language';

const longestSound = 10_000;
const noteAddresses = Object.values(
  import.meta.glob<string>('/sounds/notes/*.wav', {
    query: '?url&no-inline',
    import: 'default',
    eager: true,
  }),
);

/** Sounds each card as it is turned, and holds the game's next move until it has been heard. */
export function soundCards(game: LiveGame<PairsTypes>, signal: AbortSignal): void {
  const { setUp } = game;
  const play = cardSounds(setUp, cardsOnTable(setUp), signal);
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
export function cardSounds(
  { layout, useSounds }: Pick<SetUp, 'layout' | 'useSounds'>,
  cards: Cards,
  signal: AbortSignal,
): ((face: Face) => Promise<void>) | undefined {
  if (!useSounds) return undefined;
  const sources = new Set(layout.map((face) => cardFace(cards, face).sound));
  const sounds = new Map([...sources].map((source) => [source, source && new Sound(source)]));
  const say = cards.spoken ? cardSpeech(cards, signal) : undefined;
  let playing: AbortController | undefined;

  signal.addEventListener('abort', () => {
    playing?.abort();
    for (const sound of sounds.values()) sound?.unload();
  });

  return async (face) => {
    playing?.abort();
    const play = (playing = new AbortController());
    after(longestSound, play.signal, () => play.abort());
    const recording = sounds.get(cardFace(cards, face).sound);
    await (recording ? recording.play(play.signal) : say?.(face, play.signal));
    play.abort();
  };
}

/** Gives a function that says a card's name, or else plays a note that its partner shares. */
function cardSpeech(
  cards: Cards,
  signal: AbortSignal,
): (face: Face, until: AbortSignal) => Promise<void> {
  prepareSpeech(signal);
  const notes = noteAddresses.map((address) => new Sound(address));
  signal.addEventListener('abort', () => notes.forEach((note) => note.unload()));

  return async (face, until) => {
    const outcome = await speak(cardFace(cards, face).name, until, languageOf(cards, face));
    if (outcome === 'no-voice' || outcome === 'failed') {
      await notes[kindOf(face) % notes.length].play(until);
    }
  };
}
