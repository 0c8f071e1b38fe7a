import type { MenuItem } from '../../../../wimp';
import { isLaid } from '../../rules/field';
import type { State } from '../../rules/state';
import type { Table } from '../table.svelte';
import { shareBoard } from './share-board';

/** For a game being played, or one being watched. */
export function sharingItems(table: Table, play: State, player: string): MenuItem[] {
  const { field, setUp, rules, moves, progress } = play;
  const undealt = isLaid(field) ? undefined : 'the mines are not laid until the first click.';
  const notClassic =
    undealt ?? (setUp.kind === 'classic' ? undefined : 'other programs know only Classic.');
  const isOwn = rules.flagToWin || moves.some(({ type }) => type === 'takeBack');
  const notPlayed = progress.phase === 'ready' ? 'no square has been played yet.' : undefined;
  const sharing = (what: 'saveBoard' | 'saveReplay') => (): Promise<void> =>
    table.task.use(async () => (await import('./sharing'))[what](table, play, player));
  return [
    {
      label: 'Save board...',
      help: 'Click SELECT to save these mines as an .mbf file.',
      shaded: notClassic,
      action: sharing('saveBoard'),
    },
    {
      label: 'Save replay...',
      help: 'Click SELECT to save this game as a RAWVF file, which other viewers play.',
      shaded:
        notClassic ??
        notPlayed ??
        (isOwn ? 'RAWVF cannot express Take back, or flagging to win.' : undefined),
      action: sharing('saveReplay'),
    },
    {
      label: 'Share this board',
      help: 'Click SELECT to copy a link that opens this board, with your time to beat.',
      shaded: undealt,
      action: () => table.task.use(() => shareBoard(table, play)),
    },
  ];
}
