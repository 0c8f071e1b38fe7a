import { commit, Facts, History, Large, Owned, Values } from './collections.svelte';
import type { Format, Kind } from './collections.svelte';
import { formatVersion, keyOf, onStorageProblem, reportProblem } from './database';
import { StorageError, type RecordKey, type StoredRecord } from './database';
import type { Migration } from './migrations';
import { onNotice, tellOtherTabs } from './notices';
import { adoptLeftCommits, enqueue, onRefusal, read, withUnwritten, written } from './queue';

/** As a `Format`, with a name that follows the application's id in the kind. */
type Declared<T> = Omit<Format<T>, 'kind'>;

/** Past this many, one read of everything is quicker than a read of each. */
const mostReadSingly = 100;

/** All that one application keeps. Memory is the model, and the database is its log. */
export class SavedState {
  /** One tab at a time plays an application's games. */
  ownership: 'taking' | 'held' | 'lost' = $state('taking');
  /** Called when the games in memory may be out of date, though no tab said that it took them. */
  onoutdated?: () => void;
  /** False until the database has been read. Memory then holds only what this page has done. */
  isRead = false;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing shows them
  readonly kinds = new Map<string, Kind<unknown>>();
  migration?: () => Promise<{ default: Migration }>;
  private loading?: Promise<void>;

  constructor(readonly id: string) {
    onNotice(({ changed, taken }) => {
      if (taken?.includes(id)) this.ownership = 'lost';
      if (changed && this.loading) this.follow(changed).catch(reportUnread);
    });
    onRefusal((application) => application === id && this.ownership === 'held' && this.outdate());
    onStorageProblem(({ type }) => {
      if (type === 'cleared' && this.loading) this.storeAgain();
      if (type === 'recovered' && this.loading && !this.isRead) void this.readAll();
    });
    // A page in the back/forward cache hears nothing.
    addEventListener('pageshow', ({ persisted }) => persisted && this.loading && this.outdate());
  }

  facts<T>(name: string, format: Declared<T>): Facts<T> {
    return this.declare(name, format, (whole) => new Facts(whole));
  }

  history<T>(name: string, format: Declared<T>): History<T> {
    return this.declare(name, format, (whole) => new History(whole));
  }

  values<T>(name: string, format: Declared<T>): Values<T> {
    return this.declare(name, format, (whole) => new Values(whole));
  }

  owned<T>(name: string, format: Declared<T>): Owned<T> {
    return this.declare(name, format, (whole) => new Owned(whole, this));
  }

  large<T>(name: string, format: Declared<T>): Large<T> {
    return this.declare(name, format, (whole) => new Large(whole));
  }

  /** Reads every small record, once. Declare each kind first. If storage fails, the player is told. */
  load(migration?: SavedState['migration']): Promise<void> {
    this.migration = migration;
    return (this.loading ??= this.readAll().catch((error: unknown) => {
      this.loading = undefined;
      throw error;
    }));
  }

  /** Makes the games this tab's, as they were last played. `ontaken` comes before any can run. */
  async take(ontaken?: () => void): Promise<void> {
    this.ownership = 'taking';
    tellOtherTabs({ taken: [this.id] });
    adoptLeftCommits();
    if (!this.isRead) await this.readAll();
    // A game that could not be read must not be replaced.
    if (this.isRead) {
      enqueue({ changes: [], takes: this.id });
      await this.readAll();
    }
    if (this.ownership === 'taking') this.ownership = 'held';
    ontaken?.();
  }

  /** Reads the games again, as the database may hold later ones. */
  outdate(): void {
    this.ownership = 'lost';
    void this.readAll(true);
    this.onoutdated?.();
  }

  private declare<T, K extends Kind<T>>(
    name: string,
    format: Declared<T>,
    make: (format: Format<T>) => K,
  ): K {
    const kind = `${this.id}-${name}`;
    if (this.kinds.has(kind)) return this.kinds.get(kind) as K;
    // Its records would have been passed over, and it would look empty.
    if (this.loading) throw new RangeError(kind);
    const made = make({ ...format, kind });
    this.kinds.set(kind, made as Kind<unknown>);
    return made;
  }

  /** Every key of this application, even of kinds that it does not know, but for the long reads. */
  private smallRanges(): IDBKeyRange[] {
    const long = [...this.kinds].filter(
      ([, one]) => one instanceof Large || one instanceof History,
    );
    const gaps = long.map(([kind]) => kind).sort();
    const starts = [[`${this.id}-`], ...gaps.map((kind) => [kind, []])];
    // A full stop is the character after a hyphen.
    const ends = [...gaps, `${this.id}.`];
    return [
      ...starts.map((start, place) => IDBKeyRange.bound(start, [ends[place]])),
      IDBKeyRange.only(['choices', this.id]),
    ];
  }

  /** Reads the small records again, and the histories that are loaded if it is asked to. */
  async readAll(withHistory = false): Promise<void> {
    const ranges = this.smallRanges();
    const takeUp = (records: StoredRecord[]): StoredRecord[] => {
      const old = records.filter((one) => one.version < formatVersion);
      if (old.length > 0 && this.migration) return old;
      this.takeUp(records, (one) => !(one instanceof History));
      return [];
    };
    adoptLeftCommits();
    await written();
    try {
      const old = await read(ranges, takeUp);
      this.isRead = true;
      if (old.length > 0) {
        await (await import('./migrations')).migrateStored(this, old);
        await this.readAll(true);
      } else if (withHistory) {
        for (const one of this.kinds.values()) if (one instanceof History) await one.refresh();
      }
    } catch (error) {
      reportUnread(error);
      if (!this.isRead) takeUp(withUnwritten(ranges, []));
    }
  }

  private takeUp(
    records: StoredRecord[],
    isWanted: (one: Values<unknown>) => boolean,
    keys?: RecordKey[],
  ): void {
    for (const [kind, one] of this.kinds) {
      // The owner's memory is the truth about its games.
      if (!(one instanceof Values) || (one instanceof Owned && this.ownership === 'held')) continue;
      const ofKind = <Key extends RecordKey>(all: Key[]): Key[] =>
        all.filter((key) => key.kind === kind);
      if (isWanted(one)) one.takeUp(ofKind(records), keys && ofKind(keys).map(({ id }) => id));
    }
  }

  /** Games are left out, as a tab reads those when it takes them. */
  private async follow(changed: RecordKey[]): Promise<void> {
    const isFollowed = (one?: Kind<unknown>): boolean =>
      one instanceof Values && !(one instanceof Owned);
    const keys = changed.filter(({ kind }) => isFollowed(this.kinds.get(kind)));
    if (keys.length > mostReadSingly) return this.readAll(true);
    const ranges = keys.map((key) => IDBKeyRange.only(keyOf(key)));
    if (keys.length > 0) await read(ranges, (records) => this.takeUp(records, isFollowed, keys));
  }

  /** The browser has erased the database. What is in use is kept; the past has gone with it. */
  private storeAgain(): void {
    commit(() => {
      for (const one of this.kinds.values()) {
        if (!(one instanceof Values) || one instanceof Facts) continue;
        for (const [id, value] of one.all) one.put(id, value);
      }
    });
    void this.readAll(true);
  }
}

function reportUnread(error: unknown): void {
  if (!(error instanceof StorageError)) throw error;
  reportProblem({ type: error.failure });
}
