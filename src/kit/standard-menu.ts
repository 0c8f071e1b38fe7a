import { t } from '../lib/words';
import { helpItem, screen, type Menu, type MenuItem } from '../wimp';
import type { Session, SessionTypes } from './game-definition';

export function standardMenu<T extends SessionTypes>(session: Session<T>, own: MenuItem[]): Menu {
  const { task } = session;
  const { name } = task.application;
  const close: MenuItem = {
    label: t('Close'),
    help: t('Click to close the window. The game is still there when you open it again.'),
    action: () => task.window('main')?.close(),
  };
  return {
    title: name,
    items: [
      {
        label: t('New game'),
        shortcut: 'F2',
        help: t('Click to start a new game, with the choices now in force.'),
        action: () => session.newGame(),
      },
      ...own,
      {
        label: t('Choices...'),
        help: t('Click to set up {name} the way you like it.', { name }),
        separated: true,
        action: () => task.use(() => session.openChoices()),
      },
      helpItem(task),
      // A game that has the page to itself has nothing behind it.
      ...(screen.oneGame ? [] : [close]),
    ],
  };
}
