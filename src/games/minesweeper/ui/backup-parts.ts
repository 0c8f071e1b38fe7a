import { recordsBackupPart, type BackupPart } from '../../../platform/backup-part';
import { Choices } from '../../../wimp';
import { isSound } from '../formats/recording';
import { bestOf } from '../rules/records';
import { playOf } from '../rules/variants';
import { declaredChoices } from './choices/choices';
import { kindsOfGame } from './modes/kinds';
import { bestTimes, tallies } from './records/stored-records';
import { replaysBackupPart } from './replays/stored-replays';
import { journals } from './saved-games';
import { counted } from './speech';

export function minesweeperBackupParts(application: { id: string; name: string }): BackupPart[] {
  return [
    new Choices(application, declaredChoices).backupPart(),
    recordsBackupPart(
      { store: bestTimes },
      (here, backedUp) => ({ ...here, times: bestOf(...here.times, ...backedUp.times) }),
      (count) => `add best times to ${counted(count, 'table')}`,
    ),
    // Two copies of one history cannot be added up, so the longer is taken.
    recordsBackupPart(
      { store: tallies },
      (here, backedUp) => ({
        ...(backedUp.played > here.played ? backedUp : here),
        longestStreak: Math.max(here.longestStreak, backedUp.longestStreak),
      }),
      (count) => `take the longer statistics for ${counted(count, 'level')}`,
    ),
    replaysBackupPart,
    ...kindsOfGame.map(({ kind, name }) =>
      journals[kind].backupPart(
        (setUp, log) =>
          isSound({ setUp, log }) && playOf({ setUp, log }).game.progress.phase === 'playing',
        `a game of Minesweeper (${name})`,
      ),
    ),
  ];
}
