import * as v from 'valibot';
import { writeTogether } from './changes';
import { reportProblem } from './database';
import { sections, type Keepsake } from './keepsake';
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
    const batches = await this.batches.list(`${this.id}/${stored.run}/`);
    const entries = this.entriesOf(stored.run, batches);
    try {
      // Playing on from a gap would undo the moves after it.
      if (entries.length < [...batches.values()].flat().length)
        throw new RangeError('A part is missing.');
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
    if (changes.length === 0) return;
    let isCleared = false;
    changes.push(this.heads.expecting(this.id, () => (isCleared = true)));
    const kept = (this.kept = { run, head, entries, length: entries.length });
    // After a failure the next write starts afresh, so that no gap is left.
    if (!(await writeTogether(changes))) this.kept = undefined;
    else if (isCleared && this.kept === kept) {
      reportProblem({ type: 'cleared' });
      this.kept = undefined;
      await this.keep(head, entries);
    }
  }

  /** A restore brings in the backup's game only where none is under way. */
  keepsake(isUnderWay: (head: Head, entries: Entry[]) => boolean, words: string): Keepsake {
    const { id, heads, batches } = this;
    const [headSection, batchSection] = [
      { shelf: heads, prefix: id },
      { shelf: batches, prefix: `${id}/` },
    ];
    const holdsGame = (
      stored: { run: string; head: Head } | undefined,
      parts: Map<string, Entry[]>,
    ): boolean =>
      stored !== undefined && isUnderWay(stored.head, this.entriesOf(stored.run, parts));
    return {
      sections: sections(headSection, batchSection),
      merge: async (backup) => {
        const [stored, parts] = [backup(headSection).get(id), backup(batchSection)];
        const isBusy = holdsGame(await heads.get(id), await batches.list(`${id}/`));
        if (!stored || isBusy || !holdsGame(stored, parts)) return { changes: [], words };
        const puts = [...parts].map(([batchId, batch]) => batches.putting(batchId, batch));
        return {
          changes: [batches.deletingAll(`${id}/`), heads.putting(id, stored), ...puts],
          words,
        };
      },
    };
  }

  async clear(): Promise<void> {
    this.kept = undefined;
    await writeTogether([this.heads.deleting(this.id), this.batches.deletingAll(`${this.id}/`)]);
  }

  private entriesOf(run: string, batches: Map<string, Entry[]>): Entry[] {
    const entries: Entry[] = [];
    for (let batch; (batch = batches.get(this.batchId(run, entries.length)))?.length;) {
      for (const entry of batch) entries.push(entry);
    }
    return entries;
  }

  private batchId(run: string, start: number): string {
    return `${this.id}/${run}/${String(start).padStart(8, '0')}`;
  }
}
