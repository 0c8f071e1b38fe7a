import { recordsBackupPart, type BackupPart } from '../../../platform/backup-part';
import { Choices } from '../../../wimp';
import { fitsItsField } from '../formats/recording';
import { stateOf } from '../rules/apply';
import { bestOf } from '../rules/records';
import { declaredChoices } from '../ui/choices/choices';
import { kindsOfGame } from '../ui/modes/kinds';
import { counted } from '../ui/speech';
import { replaysBackupPart } from './past-games';
import { bestTimes, tallies } from './records';
import { journals } from './saved-games';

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
          fitsItsField({ setUp, log }) && stateOf({ setUp, log }).progress.phase === 'playing',
        `Minesweeper (${name})`,
      ),
    ),
  ];
}
