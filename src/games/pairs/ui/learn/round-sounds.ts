import match from '../../../../../sounds/pairs-match.wav?url&no-inline';
import miss from '../../../../../sounds/pairs-miss.wav?url&no-inline';
import win from '../../../../../sounds/pairs-win.wav?url&no-inline';
import { Sound } from '../../../../platform/sound';
import type { LiveLesson } from '../../store/live-lesson.svelte';
import { cardSounds } from '../board/card-sounds';

/** Sounds each card and each answer of the round on the table, and the end of the lesson. */
export function soundRound(lesson: LiveLesson, signal: AbortSignal): void {
  const { game, cards } = lesson;
  const { layout, faceUp } = game.setUp;
  const playCard = cardSounds({ layout, useSounds: true }, cards, signal);
  const sounds = { found: new Sound(match), wrong: new Sound(miss), won: new Sound(win) };
  signal.addEventListener('abort', () => Object.values(sounds).forEach((sound) => sound.unload()));

  game.listen(({ events, ended }) => {
    if (ended && lesson.isFinished) return void sounds.won.play();
    for (const event of events) {
      if (event.type === 'picked') {
        const heard = playCard?.(layout[event.card]);
        if (heard && !faceUp) game.waitFor(heard);
      } else if (event.type === 'found' || event.counts) void sounds[event.type].play();
    }
  }, signal);
}
