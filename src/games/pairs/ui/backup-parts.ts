import { recordsBackupPart, type BackupPart } from '../../../platform/backup-part';
import { Choices } from '../../../wimp';
import { joinedResults } from '../rules/results';
import { adaptiveLevels } from './adaptive-level';
import { pairsChoices } from './choices/choices';
import { draftsBackupPart } from './editor/stored-drafts';
import { cardSetsBackupPart } from './library/restore-sets';
import { savedGameBackupPart } from './saved-game';
import { storedResults } from './statistics/past-results';

export function pairsBackupParts(application: { id: string; name: string }): BackupPart[] {
  return [
    new Choices(application, pairsChoices).backupPart(),
    cardSetsBackupPart,
    draftsBackupPart,
    savedGameBackupPart,
    recordsBackupPart({ store: storedResults }, joinedResults, () => 'add past results of Pairs'),
    recordsBackupPart(
      { store: adaptiveLevels },
      (here, backedUp) => (backedUp.experience > here.experience ? backedUp : here),
      () => "take Adaptive's level",
    ),
  ];
}
