import { defineGame } from '../../src/kit';
import { t } from '../../src/lib/words';
import icon from './icon.svg';

export const lightsOut = defineGame({
  id: 'lights',
  name: 'Lights Out', // eslint-disable-line player/no-bare-words -- a name
  icon,
  get purpose() {
    return t('Turn off every light');
  },
  manual: () => import('./manual.md'),
  load: () => import('./definition'),
});
