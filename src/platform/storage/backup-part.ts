import { History, type Kind, type Large, type Values } from './collections.svelte';
import type { Change } from './commits';

/**
 * Gives the backup's records of a kind, migrated and checked. In a large record each picture and
 * sound is an empty stand-in, which becomes the real thing again as it is stored.
 */
export type Backup = <T>(kind: Kind<T>) => ReadonlyMap<string, T>;

export interface Merging {
  changes: Change[];
  /** What they will do, as a whole sentence such as "Add 2 replays." With no changes it is not shown. */
  words?: string;
  /** Set if the changes would replace something, and so are made only if the player agrees. */
  question?: string;
  /** A whole sentence for each thing that the backup names but cannot give. */
  leftOut?: string[];
}

/** One thing that a backup holds, and what a restore adds of it to what is here. */
export type BackupPart = (backup: Backup) => Merging | Promise<Merging>;

interface Adding<T> {
  /** Left out for records that only go with others. */
  words?(added: T[]): string;
  /** What to add in place of a record that is missing here. Giving nothing leaves it out. */
  as?(value: T, id: string, backup: Backup): T | undefined;
  /** For values that change: whether the backup's has got further than the one here. */
  isLater?(backedUp: T, here: T): boolean;
  /** The large kind that has a record under each of these ids. */
  with?: Large<unknown>;
}

/** Adds the records whose ids are not here, so that a second restore finds nothing to do. */
export function adding<T>(kind: Values<T>, how: Adding<T> = {}): BackupPart {
  return async (backup) => {
    if (kind instanceof History) await kind.load();
    const added: T[] = [];
    const changes = [...backup(kind)].flatMap(([id, backedUp]) => {
      const value = how.as ? how.as(backedUp, id, backup) : backedUp;
      const large = how.with && backup(how.with).get(id);
      const here = kind.get(id);
      const isNews = here === undefined || how.isLater?.(backedUp, here);
      if (!isNews || value === undefined || (how.with && !large)) return [];
      added.push(value);
      return [kind.changeTo(id, value), ...(how.with ? [how.with.changeTo(id, large)] : [])];
    });
    return { changes, words: added.length > 0 ? how.words?.(added) : undefined };
  };
}
