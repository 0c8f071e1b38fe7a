import * as v from 'valibot';
import { t } from '../../../lib/words';
import { recordsBackupPart, type BackupPart } from '../../../platform/backup-part';
import { RecordStore } from '../../../platform/record-store';

/** A record for each lesson that has been finished, under its id. */
export const lessonsDone = new RecordStore<{ done: true }>({
  kind: 'minesweeper-lesson',
  get description() {
    return t('finished Minesweeper lessons');
  },
  version: 1,
  schema: v.object({ done: v.literal(true) }),
});

export const lessonsBackupPart: BackupPart = recordsBackupPart(
  { store: lessonsDone },
  (here) => here,
  (count) =>
    t('Tick {count, plural, one {# Minesweeper lesson} other {# Minesweeper lessons}} as done.', {
      count,
    }),
);
