import match from '../../../../../sounds/pairs-match.wav?url&no-inline';
import miss from '../../../../../sounds/pairs-miss.wav?url&no-inline';
import win from '../../../../../sounds/pairs-win.wav?url&no-inline';
import type { LiveGame } from '../../../../kit';
import { Sound } from '../../../../platform/sound';
import { leaders, type State } from '../../rules/game';
import type { PairsTypes } from '../../store/pairs-types';

/** Sounds a match, a miss and a win. An attempt ends only once its cards have been heard. */
export function soundAttempts(game: LiveGame<PairsTypes>, signal: AbortSignal): void {
  if (!game.setUp.useSounds || game.phase === 'over') return;
  const sounds = { found: new Sound(match), missed: new Sound(miss), won: new Sound(win) };
  signal.addEventListener('abort', () => Object.values(sounds).forEach((sound) => sound.unload()));
  game.listen(({ events, ended }) => {
    for (const { type } of events) {
      if (type !== 'turned') void sounds[ended && personLeads(game.state) ? 'won' : type].play();
    }
  }, signal);
}

function personLeads(state: State): boolean {
  return leaders(state).some((seat) => !state.setUp.players[seat].tactics);
}
