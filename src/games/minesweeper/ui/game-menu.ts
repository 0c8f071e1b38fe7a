import { pickFiles } from '../../../platform/files';
import { aboutBox, screen, type Menu, type MenuItem } from '../../../wimp';
import { isOver } from '../rules/state';
import { whyUndealt } from './classic/ask-for-help';
import { sharingItems } from './files/sharing-items';
import { kindsOfGame } from './modes/kinds';
import type { Minesweeper } from './program';

export function gameMenu(program: Minesweeper): Menu {
  const { table } = program;
  const { task } = table;
  const opening = (open: () => Promise<void>) => (): Promise<void> => task.use(open);
  return {
    title: 'Minesweeper',
    items: [
      {
        label: 'New game',
        shortcut: 'F2',
        help: 'Click SELECT to start a new game at the same level.',
        action: () => table.newGame(),
      },
      {
        label: 'Try this board again',
        help: 'Click SELECT to play the same mines again. Such a game is never a record.',
        shaded: whyUndealt(table),
        action: () => table.tryAgain(),
      },
      ...separated(table.mode.menuItems(table)),
      ...separated(
        kindsOfGame.map(({ kind, name, summary }) => ({
          label: name,
          help: `Click SELECT to play ${name}. ${summary}`,
          radio: true,
          ticked: kind === table.mode.kind,
          action: () => table.playKind(kind),
        })),
      ),
      {
        label: 'Watch again',
        help: 'Click SELECT to watch the game that has just ended.',
        shaded: isOver(table.game.play) ? undefined : 'the game is not over.',
        separated: true,
        action: opening(() => program.watchAgain()),
      },
      {
        label: 'Games...',
        help: 'Click SELECT to watch any of your last hundred games.',
        action: opening(() => program.openGames()),
      },
      {
        label: 'Open...',
        help: 'Click SELECT to open a replay or a board from another program.',
        action: async () => task.receive(await pickFiles({ single: true })),
      },
      ...sharingItems(table, table.game.play, table.player),
      {
        label: 'Best times...',
        help: 'Click SELECT to see your ten best times at each level.',
        separated: true,
        action: opening(() => program.openBestTimes()),
      },
      {
        label: 'Statistics...',
        help: 'Click SELECT to see how many games you have won, and a chart of your times.',
        action: opening(() => program.openStatistics()),
      },
      {
        label: 'Choices...',
        help: 'Click SELECT to choose the rules, the handling and the size of the squares.',
        action: opening(() => program.openChoices()),
      },
      {
        label: 'About',
        help: 'Move the pointer right to see what Minesweeper is, and which version.',
        separated: true,
        submenu: () => aboutBox(task.application),
      },
      {
        label: 'Close',
        shaded: screen.oneGame ? 'this page holds nothing else.' : undefined,
        help: 'Click SELECT to close the window. The game is still there when you open it again.',
        action: () => task.window('main')?.close(),
      },
    ],
  };
}

function separated([first, ...others]: MenuItem[]): MenuItem[] {
  return [{ ...first, separated: true }, ...others];
}
