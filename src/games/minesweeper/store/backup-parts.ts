import { t } from '../../../lib/words';
import { recordsBackupPart, type BackupPart } from '../../../platform/backup-part';
import { bestOf } from '../rules/records';
import { firstTriesBackupPart } from './daily-tries';
import { drillsBackupPart } from './drills';
import { lessonsBackupPart } from './lesson-progress';
import { gameFigures } from './game-figures';
import { replaysBackupPart } from './past-games';
import { bestTimes, tallies } from './records';

export function minesweeperBackupParts(): BackupPart[] {
  return [
    recordsBackupPart(
      { store: bestTimes },
      (here, backedUp) => ({ ...here, times: bestOf(...here.times, ...backedUp.times) }),
      (count) => t('Add best times to {count, plural, one {# table} other {# tables}}.', { count }),
    ),
    // Two copies of one history cannot be added up, so the longer is taken.
    recordsBackupPart(
      { store: tallies },
      (here, backedUp) => ({
        ...(backedUp.played > here.played ? backedUp : here),
        longestStreak: Math.max(here.longestStreak, backedUp.longestStreak),
        cleared: here.cleared ?? backedUp.cleared,
      }),
      (count) =>
        t('Take the longer statistics for {count, plural, one {# level} other {# levels}}.', {
          count,
        }),
    ),
    replaysBackupPart,
    firstTriesBackupPart,
    lessonsBackupPart,
    drillsBackupPart,
    recordsBackupPart(
      { store: gameFigures },
      (here) => here,
      (count) => t('Add the figures of {count, plural, one {# game} other {# games}}.', { count }),
    ),
  ];
}
