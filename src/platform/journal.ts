import * as v from 'valibot';
import { writeTogether } from './changes';
import { freshId } from './random';
import { Shelf } from './storage';

export interface JournalFormat<Head, Entry> {
  kind: string;
  description: string;
  version: number;
  head: v.GenericSchema<unknown, Head>;
  entry: v.GenericSchema<unknown, Entry>;
}

interface Kept<Head, Entry> {
  /** Tells this game's entries from any that an earlier one left. */
  run: string;
  head: Head;
  entries: readonly Entry[];
  length: number;
}

/** A game under way, stored as a head and a list that only grows, so a move costs one small write. */
export class Journal<Head, Entry> {
  private readonly heads: Shelf<{ run: string; head: Head }>;
  private readonly batches: Shelf<Entry[]>;
  private kept?: Kept<Head, Entry>;

  constructor(
    { kind, head, entry, ...format }: JournalFormat<Head, Entry>,
    private readonly id: string,
  ) {
    this.heads = new Shelf({ ...format, kind, schema: v.object({ run: v.string(), head }) });
    this.batches = new Shelf({ ...format, kind: `${kind}-play`, schema: v.array(entry) });
  }

  /** If `rebuild` throws, the game is damaged: it is kept aside and reported. */
  async read<Game>(rebuild: (head: Head, entries: Entry[]) => Game): Promise<Game | undefined> {
    this.kept = undefined;
    const stored = await this.heads.get(this.id);
    if (!stored) return undefined;
    const entries: Entry[] = [];
    for (const [id, batch] of await this.batches.list(`${this.id}/${stored.run}/`)) {
      if (id !== this.batchId(stored.run, entries.length)) break;
      for (const entry of batch) entries.push(entry);
    }
    try {
      return rebuild(stored.head, entries);
    } catch {
      await Promise.all([this.heads.keepAside(this.id), this.batches.keepAside(`${this.id}/`)]);
      return undefined;
    }
  }

  /** Writes what is new. Another list of entries is another game, which replaces the last. */
  async keep(head: Head, entries: readonly Entry[]): Promise<void> {
    const old = this.kept?.entries === entries ? this.kept : undefined;
    const { run = freshId(), length = 0 } = old ?? {};
    const changes = old ? [] : [this.batches.deletingAll(`${this.id}/`)];
    if (old?.head !== head) changes.push(this.heads.putting(this.id, { run, head }));
    if (entries.length > length) {
      changes.push(this.batches.putting(this.batchId(run, length), entries.slice(length)));
    }
    this.kept = { run, head, entries, length: entries.length };
    // After a failure the next write starts afresh, so that no gap is left.
    if (changes.length > 0 && !(await writeTogether(changes))) this.kept = undefined;
  }

  async clear(): Promise<void> {
    this.kept = undefined;
    await writeTogether([this.heads.deleting(this.id), this.batches.deletingAll(`${this.id}/`)]);
  }

  private batchId(run: string, start: number): string {
    return `${this.id}/${run}/${String(start).padStart(8, '0')}`;
  }
}
