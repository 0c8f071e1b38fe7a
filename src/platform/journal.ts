import * as v from 'valibot';
import { t } from '../lib/words';
import type { Change } from './change';
import { writeTogether } from './writes';
import { onStorageProblem } from './database';
import { sections, type BackupPart } from './backup-part';
import { freshId } from './random';
import { RecordStore, unlessUnreadable } from './record-store';
import type { Migration } from './stored-format';

export interface JournalFormat<Head, Entry> {
  kind: string;
  description: string;
  version: number;
  head: v.GenericSchema<unknown, Head>;
  entry: v.GenericSchema<unknown, Entry>;
  /** Bring a head and an entry of an earlier version up to this one. One left out is unchanged. */
  migrate?: { head?: Migration; entry?: Migration };
  /** Undo what the schemas transform. */
  encode?: { head(head: Head): unknown; entry(entry: Entry): unknown };
}

interface StoredHead<Head> {
  /** Tells this game's entries from any that an earlier one, or another tab, left. */
  run: string;
  head: Head;
}

/** A game under way, stored as a head and a list that only grows, so a move costs one small write. */
export class Journal<Head, Entry> {
  private readonly heads: RecordStore<StoredHead<Head>>;
  private readonly batches: RecordStore<Entry[]>;
  /** What this tab last read or wrote, which is all that it may replace. */
  private seen?: { run: string; length: number };
  /** The game that `seen` holds, if more can be added to it. */
  private kept?: { head: Head; entries: Entry[] };
  /** Ends when every write begun so far has. */
  private written: Promise<unknown> = Promise.resolve();
  private readsBegun = 0;

  constructor(
    { kind, head, entry, migrate, encode, ...format }: JournalFormat<Head, Entry>,
    private readonly id: string,
    /** Called when a game was not stored, because another tab has played on since. */
    private readonly onovertaken?: () => void,
  ) {
    const unchanged: Migration = (data) => data;
    const { head: migrateHead = unchanged, entry: migrateEntry = unchanged } = migrate ?? {};
    this.heads = new RecordStore({
      ...format,
      kind,
      schema: v.object({ run: v.string(), head }),
      migrate: (old, version) => {
        const stored = old as StoredHead<unknown>;
        return { ...stored, head: migrateHead(stored.head, version) };
      },
      encode: encode && ((stored) => ({ ...stored, head: encode.head(stored.head) })),
    });
    this.batches = new RecordStore({
      ...format,
      kind: `${kind}-play`,
      schema: v.array(entry),
      migrate: (old, version) => (old as unknown[]).map((one) => migrateEntry(one, version)),
      encode: encode && ((entries) => entries.map(encode.entry)),
    });
    onStorageProblem(({ type }) => type === 'cleared' && (this.seen = this.kept = undefined));
  }

  /**
   * If `rebuild` throws, the game is damaged: it is kept aside and reported. If storage cannot be
   * read there is no game, and the next one will not replace whatever is there.
   */
  async read<Game>(rebuild: (head: Head, entries: Entry[]) => Game): Promise<Game | undefined> {
    this.readsBegun++;
    // Safari fails a write made as the page is left. Its second try may follow the read after Back.
    await this.written;
    this.kept = undefined;
    const found = await unlessUnreadable(this.readStored());
    this.seen = found && { run: found.run, length: found.entries.length };
    if (!found) return undefined;
    try {
      // Playing on from a gap would undo the moves after it.
      if (found.hasGap) throw new RangeError('A part is missing.');
      return rebuild(found.head, found.entries);
    } catch {
      this.seen = undefined;
      await Promise.all([this.heads.keepAside(this.id), this.batches.keepAside(`${this.id}/`)]);
      return undefined;
    }
  }

  /** Writes what is new. Another head, or other entries, make another game that replaces the last. */
  async keep(head: Head, entries: readonly Entry[]): Promise<void> {
    const { kept, seen } = this;
    const isAppending =
      seen && kept?.head === head && kept.entries.every((entry, place) => entry === entries[place]);
    const { run, length } = isAppending ? seen : { run: freshId(), length: 0 };
    const added = entries.slice(length);
    if (isAppending && added.length === 0) return;
    // Appending replaces nothing, so it need not wait for a read, which a closing page cannot.
    const changes = isAppending
      ? []
      : [
          ...this.expectingSeen(),
          this.batches.deletingAll(`${this.id}/`),
          this.heads.putting(this.id, { run, head }),
        ];
    if (added.length > 0) changes.push(this.batches.putting(this.batchId(run, length), added));
    if (isAppending) for (const entry of added) kept.entries.push(entry);
    else this.kept = { head, entries: [...added] };
    this.seen = { run, length: entries.length };

    const { readsBegun } = this;
    const writing = writeTogether(changes, () => this.giveWay());
    this.written = this.written.then(() => writing);
    const outcome = await writing;
    // A read that was waiting for this write will find whatever stands.
    if (this.readsBegun !== readsBegun) return;
    // After a failure the next write starts afresh, so that no gap is left.
    if (outcome === 'held') this.kept = undefined;
    else if (outcome === 'refused') this.giveWay();
    else if (isAppending && (await unlessUnreadable(this.isStored(run, length))) === false) {
      if (!this.seen) await this.keep(head, entries);
      else if (this.seen.run === run) this.giveWay();
    }
  }

  /** A restore brings in the backup's game, but asks first if another is under way here. */
  backupPart(isUnderWay: (head: Head, entries: Entry[]) => boolean, name: string): BackupPart {
    const { id, heads, batches } = this;
    const [headSection, batchSection] = [
      { store: heads, prefix: id },
      { store: batches, prefix: `${id}/` },
    ];
    return {
      sections: sections(headSection, batchSection),
      merge: async (backup) => {
        const words = t('Bring back a game of {name}.', { name });
        const stored = backup(headSection).get(id);
        const entries = stored ? this.entriesOf(stored.run, backup(batchSection)) : [];
        if (!stored || !isUnderWay(stored.head, entries)) return { changes: [], words };
        const here = await this.readStored();
        const isBusy = here !== undefined && isUnderWay(here.head, here.entries);
        const isHere =
          isBusy &&
          JSON.stringify([here.head, here.entries.slice(0, entries.length)]) ===
            JSON.stringify([stored.head, entries]);
        if (isHere) return { changes: [], words };
        const run = freshId();
        return {
          changes: [
            batches.deletingAll(`${id}/`),
            heads.putting(id, { ...stored, run }),
            batches.putting(this.batchId(run, 0), entries),
          ],
          words,
          question: isBusy
            ? t(
                'The backup holds a game of {name}, and you are in the middle of another. Only one can be kept.',
                { name },
              )
            : undefined,
        };
      },
    };
  }

  private async readStored(): Promise<
    (StoredHead<Head> & { entries: Entry[]; hasGap: boolean }) | undefined
  > {
    const [stored, batches] = await Promise.all([
      this.heads.get(this.id),
      this.batches.list(`${this.id}/`),
    ]);
    if (!stored) return undefined;
    const entries = this.entriesOf(stored.run, batches);
    const [lastId = ''] = [...batches.keys()].filter((id) => id.includes(stored.run)).slice(-1);
    return { ...stored, entries, hasGap: lastId > this.batchId(stored.run, entries.length) };
  }

  private expectingSeen(): Change[] {
    const { seen } = this;
    const head = this.heads.expecting(this.id, (stored) => !stored || stored.run === seen?.run);
    if (!seen) return [head];
    return [head, this.batches.expecting(this.batchId(seen.run, seen.length), (next) => !next)];
  }

  /** A head may hold a whole card set, so a run that has entries is known by those. */
  private async isStored(run: string, earlierEntries: number): Promise<boolean> {
    if (earlierEntries > 0) return this.batches.has(this.batchId(run, 0));
    return (await this.heads.get(this.id))?.run === run;
  }

  private giveWay(): void {
    this.kept = undefined;
    this.onovertaken?.();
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
