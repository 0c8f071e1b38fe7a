import type { PlainChange } from './change';
import type { RecordStore } from './record-store';

/** The records of a store whose ids start with a prefix. */
export interface Section<T> {
  store: RecordStore<T>;
  prefix?: string;
}

/** Gives the backup's records of a section, already checked. */
export type Backup = <T>(section: Section<T>) => Map<string, T>;

export interface Merging {
  changes: PlainChange[];
  /** What they will do, as a whole sentence such as "Add 2 replays." With no changes it is not shown. */
  words: string;
  /** Set if the changes would replace something, and so are made only if the player agrees. */
  question?: string;
  /** A whole sentence for each thing that the backup names but cannot give. */
  leftOut?: string[];
}

/** One thing that a backup holds, and how a restore joins it to what is here. */
export interface BackupPart {
  sections: Section<never>[];
  merge(backup: Backup): Promise<Merging>;
}

/** A backup part whose records are merged one by one. `words` is given how many would change. */
export function recordsBackupPart<T>(
  section: Section<T>,
  join: (here: T, backedUp: T) => T,
  words: (count: number) => string,
): BackupPart {
  return {
    sections: sections(section),
    async merge(backup) {
      const here = await section.store.list(section.prefix);
      const changes = [...backup(section)].flatMap(([id, backedUp]) => {
        const old = here.get(id);
        const joined = old === undefined ? backedUp : join(old, backedUp);
        return JSON.stringify(joined) === JSON.stringify(old)
          ? []
          : [section.store.putting(id, joined)];
      });
      return { changes, words: words(changes.length) };
    },
  };
}

/** The backup treats every section alike, whatever it holds. */
export function sections(...given: { store: object; prefix?: string }[]): Section<never>[] {
  return given as Section<never>[];
}
