import { t } from '../../lib/words';
import { pickFiles, type GivenFile } from '../../platform/files';
import { install, whyCannotInstall } from '../../platform/installing';
import icon from '../art/desktop.svg';
import { refuseAsBackup, takeBackups } from '../backup/take-backups';
import type { Application, Task } from '../task';
import { desktopChoices } from './choices';
import { openWelcome } from './welcome';

/** Every game, even on a page that runs one alone: a backup holds them all. */
export const installed: { applications: Application[] } = { applications: [] };

const everyApplication = (): Application[] => [desktopApplication, ...installed.applications];

export function offerBackup(desktop: Task): Promise<void> {
  return desktop.use(async () => (await import('../backup/save-backup')).offerBackup(desktop));
}

/** Restores the backups among some files, and gives the rest. */
export function restoreAmong(desktop: Task, files: GivenFile[]): Promise<GivenFile[]> {
  return takeBackups(desktop, everyApplication(), files);
}

/** The desktop as an application, so that it has a menu, Choices and error boxes like any other. */
export const desktopApplication: Application = {
  id: 'desktop',
  name: 'Diversions',
  icon,
  get purpose() {
    return t('A desktop for games');
  },
  manual: () => import('../../../docs/desktop.md'),
  backupParts: () => Promise.resolve([desktopChoices.backupPart()]),

  menu(task) {
    const { interactiveHelp, mute } = desktopChoices.current;
    return [
      {
        label: t('Welcome'),
        help: t('Click to see again how to open a game and a menu.'),
        action: () => openWelcome(task),
      },
      {
        label: t('Interactive help'),
        help: t('Click to turn these explanations on or off.'),
        ticked: interactiveHelp,
        action: () => desktopChoices.save({ interactiveHelp: !interactiveHelp }),
      },
      {
        label: t('Mute'),
        help: t('Click to turn all sound off or on.'),
        ticked: mute,
        action: () => desktopChoices.save({ mute: !mute }),
      },
      {
        label: t('Save backup...'),
        help: t('Click to save all your games, times, choices and card sets as one file.'),
        separated: true,
        action: () => offerBackup(task),
      },
      {
        label: t('Restore backup...'),
        help: t(
          'Click to pick a backup, and join it to what is here. You are shown what it will do first.',
        ),
        action: async () => task.receive(await pickFiles({ single: true })),
      },
      {
        label: t('Install'),
        help: t('Click to install Diversions as an app, with its own icon.'),
        shaded: whyCannotInstall(),
        action: install,
      },
    ];
  },

  start(task) {
    const openChoices = async (): Promise<void> => {
      task.openWindow({
        id: 'choices',
        kind: 'dialogue',
        title: () => t('Desktop Choices'),
        help: () => t('Here you set up the screen, the mouse and the sound for every game.'),
        content: (await import('./DesktopChoices.svelte')).default,
        props: {},
      });
    };
    return Promise.resolve({
      open: openChoices,
      openChoices,
      receive: (files) => refuseAsBackup(task, files),
    });
  },
};
