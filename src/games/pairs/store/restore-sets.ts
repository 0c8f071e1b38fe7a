import { t } from '../../../lib/words';
import { sections, type BackupPart } from '../../../platform/backup-part';
import { freshId } from '../../../platform/random';
import { unusedName } from '../cardsets/set-names';
import { contents, contentsId, listCardSets, summaries } from './card-sets';

/** A restore never replaces a set: another revision of one comes in as a set of its own. */
export const cardSetsBackupPart: BackupPart = {
  sections: sections({ store: summaries }, { store: contents }),

  async merge(backup) {
    const here = await listCardSets();
    const backedUpCards = backup({ store: contents });
    const before = here.length;
    const leftOut: string[] = [];
    const changes = [...backup({ store: summaries }).values()].flatMap((backedUp) => {
      const cards = backedUpCards.get(contentsId(backedUp));
      if (here.some(({ revision }) => revision === backedUp.revision)) return [];
      if (!cards) {
        leftOut.push(
          t('The cards of the card set "{name}" are not in the backup.', { name: backedUp.name }),
        );
        return [];
      }
      const summary = {
        ...backedUp,
        id: here.some(({ id }) => id === backedUp.id) ? freshId() : backedUp.id,
        name: unusedName(
          backedUp.name,
          here.map(({ name }) => name),
        ),
      };
      here.push(summary);
      return [contents.putting(contentsId(summary), cards), summaries.putting(summary.id, summary)];
    });
    const added = here.slice(before);
    const words =
      added.length === 1
        ? t('Add the card set "{name}".', { name: added[0].name })
        : t('Add {count, plural, one {# card set} other {# card sets}}.', { count: added.length });
    return { changes, words, leftOut };
  },
};
