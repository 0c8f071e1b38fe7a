import { t } from '../../../lib/words';
import { recordsBackupPart, type BackupPart } from '../../../platform/backup-part';
import { joinedResults } from '../rules/results';
import { adaptiveLevels } from './adaptive-level';
import { draftsBackupPart } from './drafts';
import { lessonsBackupPart } from './lessons';
import { cardSetsBackupPart } from './restore-sets';
import { storedResults } from './past-results';

export const pairsBackupParts: BackupPart[] = [
  cardSetsBackupPart,
  draftsBackupPart,
  lessonsBackupPart,
  recordsBackupPart({ store: storedResults }, joinedResults, () => t('Add past results of Pairs.')),
  recordsBackupPart(
    { store: adaptiveLevels },
    (here, backedUp) => (backedUp.experience > here.experience ? backedUp : here),
    () => t("Take Adaptive's level."),
  ),
];
