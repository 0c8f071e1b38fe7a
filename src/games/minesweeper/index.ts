import { defineGame } from '../../kit';
import { t } from '../../lib/words';
import icon from './icon.svg';
import picture from './pin.svg';
import { kindsOfGame } from './ui/words/kinds';

export const minesweeper = defineGame({
  id: 'minesweeper',
  name: 'Minesweeper',
  icon,
  picture,
  get credit() {
    return t(
      "It follows Stig Petter Olsrød's MineSweeper for the Atari ST, Daniel Shindel's Minesweeper, and MINDsweeper by Worralop Srichainont and Sasarose Buranapin.",
    );
  },
  get purpose() {
    return t('Clear a field of hidden mines');
  },
  manual: () => import('../../../docs/minesweeper.md'),
  load: () => import('./ui/definition'),
  menu: (task) => [
    ...kindsOfGame().map(({ kind, name, summary }) => ({
      label: name,
      help: t('Click to play {name}. {summary}', { name, summary }),
      action: () =>
        task.use(async (session) => (await import('./ui/modes')).playKind(session, kind)),
    })),
    {
      label: t('Best times...'),
      help: t('Click to see your ten best times at each level.'),
      separated: true,
      action: () => task.use((session) => session.openWindow('best-times')),
    },
  ],
});
