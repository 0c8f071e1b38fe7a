import type { Application } from '../application';
import icon from '../art/desktop.svg';
import { desktopChoices } from './choices';
import { openWelcome } from './welcome';

/** The desktop as an application, so that it has a menu, Choices and error boxes like any other. */
export const desktopApplication: Application = {
  id: 'desktop',
  name: 'Diversions',
  icon,
  purpose: 'A desktop for games',
  manual: () => import('../../../docs/desktop.md'),

  menu(task) {
    const { interactiveHelp, mute } = desktopChoices.current;
    return [
      {
        label: 'Welcome',
        help: 'Click to see again how to open a game and a menu.',
        action: () => openWelcome(task),
      },
      {
        label: 'Interactive help',
        help: 'Click to turn these explanations on or off.',
        ticked: interactiveHelp,
        action: () => desktopChoices.save({ interactiveHelp: !interactiveHelp }),
      },
      {
        label: 'Mute',
        help: 'Click to turn all sound off or on.',
        ticked: mute,
        action: () => desktopChoices.save({ mute: !mute }),
      },
    ];
  },

  start(task) {
    const openChoices = async (): Promise<void> => {
      task.openWindow({
        id: 'choices',
        kind: 'dialogue',
        title: 'Desktop Choices',
        help: 'Here you set up the screen, the mouse and the sound for every game.',
        content: (await import('./DesktopChoices.svelte')).default,
        props: {},
      });
    };
    return Promise.resolve({
      open: openChoices,
      openChoices,
      receive: () =>
        task.report("To open a file, drop it on a game's icon or window.", 'information'),
    });
  },
};
