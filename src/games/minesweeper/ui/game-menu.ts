import { t } from '../../../lib/words';
import { pickFiles } from '../../../platform/files';
import { aboutBox, type MenuItem } from '../../../wimp';
import { againRecording } from '../rules/dealt';
import { isOver } from '../rules/state';
import { whyUndealt } from './help/ask-for-help';
import { modes, playKind } from './modes';
import { playedGame } from './session/played-game.svelte';
import { playDealt, type MinesweeperSession } from './session/session';
import { sharingItems } from './sharing/sharing-items';
import { kindsOfGame } from './words/kinds';

/** The items between New game and Choices. */
export function gameMenu(session: MinesweeperSession): MenuItem[] {
  const { task, game, choices } = session;
  if (!game) return [];
  const { state } = game;
  const opening = (id: string) => (): Promise<void> => task.use(() => session.openWindow(id));
  // A finished game keeps its name when another player takes over.
  const player = playedGame(game).result?.player ?? choices.current.playerName;
  const watchAgain = async (): Promise<void> => {
    const recording = { setUp: state.setUp, log: [...state.log] };
    (await import('./replays/open-replays')).watch(session, recording, player);
  };
  return [
    {
      label: t('Try this board again'),
      help: t('Click SELECT to play the same mines again. Such a game is never a record.'),
      shaded: whyUndealt(state),
      action: () => playDealt(session, againRecording(state)),
    },
    ...separated(modes[state.setUp.kind].menuItems({ session, game })),
    ...separated(
      kindsOfGame().map(({ kind, name, summary }) => ({
        label: name,
        help: t('Click SELECT to play {name}. {summary}', { name, summary }),
        radio: true,
        ticked: kind === state.setUp.kind,
        action: () => playKind(session, kind),
      })),
    ),
    {
      label: t('Watch again'),
      help: t('Click SELECT to watch the game that has just ended.'),
      shaded: isOver(state) ? undefined : t('The game is not over.'),
      separated: true,
      action: () => task.use(watchAgain),
    },
    {
      label: t('Games...'),
      help: t('Click SELECT to watch any of your last hundred games.'),
      action: opening('games'),
    },
    {
      label: t('Open...'),
      help: t('Click SELECT to open a replay or a board from another program.'),
      action: async () => task.receive(await pickFiles({ single: true })),
    },
    ...sharingItems(session, { state, live: game, player }),
    {
      label: t('Best times...'),
      help: t('Click SELECT to see your ten best times at each level.'),
      separated: true,
      action: opening('best-times'),
    },
    {
      label: t('Statistics...'),
      help: t('Click SELECT to see how many games you have won, and a chart of your times.'),
      action: opening('statistics'),
    },

    {
      label: t('About'),
      help: t('Move the pointer right to see what Minesweeper is, and which version.'),
      submenu: () => aboutBox(task.application),
    },
  ];
}

function separated([first, ...others]: MenuItem[]): MenuItem[] {
  return [{ ...first, separated: true }, ...others];
}
