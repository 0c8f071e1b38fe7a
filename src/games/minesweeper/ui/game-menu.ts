import { screen, type Menu } from '../../../wimp';
import { levelIds, levels, type Level } from '../rules/levels';
import { describeLevel } from './choices';

interface Actions {
  newGame: () => void;
  playLevel: (level: Level) => void;
  openChoices: () => Promise<void>;
  close: () => void;
}

export function gameMenu(current: Level, actions: Actions): Menu {
  return {
    title: 'Minesweeper',
    items: [
      {
        label: 'New game',
        shortcut: 'F2',
        help: 'Click SELECT to start a new game at the same level.',
        action: actions.newGame,
      },
      ...levelIds.map((level, index) => ({
        label: levels[level].name,
        help: `Click SELECT to start a game on ${describeLevel(level)}.`,
        radio: true,
        ticked: level === current,
        separated: index === 0,
        action: () => actions.playLevel(level),
      })),
      {
        label: 'Choices...',
        help: 'Click SELECT to choose the size of the squares, and whether to use question marks.',
        separated: true,
        action: actions.openChoices,
      },
      {
        label: 'Close',
        shaded: screen.oneGame ? 'this page holds nothing else.' : undefined,
        help: 'Click SELECT to close the window. The game is still there when you open it again.',
        action: actions.close,
      },
    ],
  };
}
