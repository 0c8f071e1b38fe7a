import { t } from '../../lib/words';
import { listChoice, numberChoice, switchChoice } from '../choices/choice';
import { Choices } from '../choices/choices.svelte';

export const declaredChoices = {
  mouseButtons: listChoice(2, [2, 3]),
  scale: numberChoice(100, 100, 200),
  backdrop: listChoice('stone', ['stone', 'grey', 'blue', 'green', 'sand']),
  volume: numberChoice(60, 0, 100),
  mute: switchChoice(false),
  interactiveHelp: switchChoice(false),
  highContrast: switchChoice(
    matchMedia('(prefers-contrast: more), (forced-colors: active)').matches,
  ),
  welcomed: { ...switchChoice(false), isLocal: true },
  warnedOfErasing: { ...switchChoice(false), isLocal: true },
};

export const desktopChoices = new Choices(
  {
    id: 'desktop',
    get name() {
      return t('the desktop');
    },
  },
  declaredChoices,
);
