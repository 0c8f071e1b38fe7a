import { t } from '../../lib/words';
import { SavedState } from '../../platform/storage';
import { listChoice, numberChoice, switchChoice, textChoice } from '../choices/choice';
import { Choices } from '../choices/choices.svelte';
import { wantsDark } from './wants-dark';

export const declaredChoices = {
  /** A tag, or nothing for the browser's. Any text will do, as another release may know more. */
  language: textChoice('', 35),
  mouseButtons: listChoice(2, [2, 3]),
  scale: numberChoice(100, 100, 200),
  look: listChoice(wantsDark() ? 'dark' : 'bright', ['bright', 'dark', '1995']),
  /** The usual one is the look's own. */
  backdrop: listChoice('usual', ['usual', 'stone', 'grey', 'blue', 'green', 'sand']),
  volume: numberChoice(60, 0, 100),
  mute: switchChoice(false),
  interactiveHelp: switchChoice(false),
  highContrast: switchChoice(
    matchMedia('(prefers-contrast: more), (forced-colors: active)').matches,
  ),
  warnedOfErasing: { ...switchChoice(false), isLocal: true },
};

export const desktopState = new SavedState('desktop');
export const desktopChoices = new Choices(desktopState, () => t('the desktop'), declaredChoices);
