import { t } from '../../lib/words';
import { defineGame } from '../../kit';
import { pickFiles } from '../../platform/files';
import icon from './icon.svg';
import picture from './pin.svg';
import type { PairsTypes } from './store/pairs-types';
import { windowItems } from './window-items';

export const pairs = defineGame<PairsTypes>({
  id: 'pairs',
  name: 'Pairs',
  icon,
  picture,
  get purpose() {
    return t('Desktop memory game');
  },
  get credit() {
    return t("It follows Stephen Fryatt's Pairs, for RISC OS.");
  },
  async manual() {
    const pages = await Promise.all([
      import('../../../docs/pairs.md'),
      import('../../../docs/learn.md'),
      import('../../../docs/card-sets.md'),
      import('../../../docs/sharing.md'),
    ]);
    return { default: pages.map((page) => page.default).join('') };
  },
  menu: (task) => [
    ...windowItems(task),
    {
      label: t('Add card set...'),
      help: t('Click to pick pictures and sounds, a zip, or a RISC OS sprite file.'),
      action: async () => task.receive(await pickFiles()),
    },
  ],
  async play(session) {
    await session.peek();
    await (session.game?.phase === 'playing' ? session.open() : session.own.showNewGamePage());
  },
  openInside: (task) => void task.use((session) => session.openWindow('card-sets')),
  load: () => import('./definition'),
});
