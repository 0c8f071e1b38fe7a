import type { Application } from './application';
import icon from './art/desktop.svg';

/** The desktop as an application, so that it can have windows and error boxes of its own. */
export const desktopApplication: Application = {
  id: 'desktop',
  name: 'Diversions',
  icon,
  purpose: 'A desktop for games',
  manual: () => import('../../docs/desktop.md'),
  start: (task) =>
    Promise.resolve({
      open: () => {},
      openChoices: () => {},
      receive: () =>
        task.report("To open a file, drop it on a game's icon or window.", 'information'),
    }),
};
