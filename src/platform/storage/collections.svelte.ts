import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Change } from './commits';
import { formatVersion, keyOf, reportProblem, wholeKind } from './database';
import type { StorageError, StoredRecord } from './database';
import { enqueue, read, readInPages, withUnwritten } from './queue';

export interface Format<T> {
  kind: string;
  /** What a message calls these records, such as "card sets". */
  description(): string;
  schema: v.GenericSchema<unknown, T> | ((id: string) => v.GenericSchema<unknown, T>);
  /** It suits this screen alone, so no backup holds it. */
  isLocal?: boolean;
}

let committing: Change[] | undefined;

/** Makes all of a command's changes at once in memory, and then in one transaction. */
export function commit<T>(command: () => T): T {
  if (committing) return command();
  const changes: Change[] = (committing = []);
  try {
    return untrack(command);
  } finally {
    committing = undefined;
    if (changes.length > 0) enqueue({ changes });
  }
}

/** The records of one kind. They must be plain data, not Svelte proxies, and never change in place. */
export abstract class Kind<T> {
  /** The ids of a newer release's records, which are never overwritten. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing shows them
  private readonly newer = new Set<string>();

  constructor(readonly format: Format<T>) {}

  parse({ id, version, data }: StoredRecord): { value: T } | { problem: 'damaged' | 'newer' } {
    if (version > formatVersion) return { problem: 'newer' };
    const { schema } = this.format;
    const result = v.safeParse(typeof schema === 'function' ? schema(id) : schema, data);
    return result.success ? { value: result.output } : { problem: 'damaged' };
  }

  isNewer(id: string): boolean {
    return this.newer.has(id);
  }

  /** For a restore or a migration, which make their changes themselves. No value is a deletion. */
  changeTo(id: string, data?: T): Change {
    const { kind, isLocal } = this.format;
    return {
      kind,
      id,
      isLocal,
      put: data === undefined ? undefined : { version: formatVersion, data },
    };
  }

  protected log(change: Change): void {
    if (!this.newer.has(change.id)) commit(() => committing?.push(change));
  }

  /** Gives nothing for a record that cannot be used, which is reported and never lost. */
  protected checked(record: StoredRecord): T | undefined {
    const reading = this.parse(record);
    if ('value' in reading) return reading.value;
    if (reading.problem === 'newer') this.newer.add(record.id);
    else enqueue({ changes: [{ ...this.changeTo(record.id), aside: record }] });
    reportProblem({ type: reading.problem, description: this.format.description() });
    return undefined;
  }

  /** Throws a `StorageError` if it fails, unless the browser has never stored anything at all. */
  protected async reported<R>(reading: Promise<R>, ifBlocked: () => R): Promise<R> {
    try {
      return await reading;
    } catch (error) {
      const { failure } = error as StorageError;
      reportProblem({ type: failure });
      if (failure === 'blocked') return ifBlocked();
      throw error;
    }
  }
}

/** Small records, all in memory, where reading them is reactive. Any tab may replace one. */
export class Values<T> extends Kind<T> {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- one signal serves thousands
  private values = new Map<string, T>();
  /** A new box for each change, which holds the copy that `all` gives. */
  private latest: { all?: ReadonlyMap<string, T> } = $state.raw({});

  get all(): ReadonlyMap<string, T> {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
    return (this.latest.all ??= new Map(this.values));
  }

  /** The values without the copy that `all` makes, to be gone through at once. */
  each(): Iterable<T> {
    return this.latest && this.values.values();
  }

  get(id: string): T | undefined {
    return this.latest && this.values.get(id);
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }

  put(id: string, value: T): void {
    this.set(id, value);
    this.log(this.changeTo(id, value));
  }

  delete(...ids: string[]): void {
    commit(() => {
      for (const id of ids.filter((id) => this.values.has(id))) {
        this.set(id, undefined);
        this.log(this.changeTo(id));
      }
    });
  }

  clear(): void {
    commit(() => [...this.values.keys()].forEach((id) => this.delete(id)));
  }

  /** Takes what was read from the database, in place of these ids. */
  takeUp(records: StoredRecord[], ids = [...this.values.keys()]): void {
    for (const id of ids) this.set(id, undefined);
    for (const record of records) this.set(record.id, this.checked(record));
  }

  /** For records that each read well, but make no sense together. */
  keepAside(id: string): void {
    const { kind, put } = this.changeTo(id, this.values.get(id));
    this.values.delete(id);
    if (put) enqueue({ changes: [{ kind, id, aside: { kind, id, ...put } }] });
    reportProblem({ type: 'damaged', description: this.format.description() });
  }

  protected replaceAll(values: Map<string, T>): void {
    this.values = values;
    this.latest = {};
  }

  protected set(id: string, value: T | undefined): void {
    if (value === undefined) this.values.delete(id);
    else this.values.set(id, value);
    this.latest = {};
  }
}

/** Things that happened. Each has an id and never changes, so two browsers' facts simply add up. */
export class Facts<T> extends Values<T> {
  override put(id: string, value: T): void {
    if (!untrack(() => this.has(id))) super.put(id, value);
  }
}

/** Facts that pile up for years, so they are read only once they are wanted. Adding needs no read. */
export class History<T> extends Facts<T> {
  isLoaded = $state(false);
  private loading?: Promise<void>;

  /** From then on they are kept up to date, as any others are. */
  load(): Promise<void> {
    return (this.loading ??= this.reported(this.readWhole(), () => {
      this.takeUp(withUnwritten([wholeKind(this.format.kind)], []));
      this.isLoaded = true;
    }).catch((error: unknown) => {
      this.loading = undefined;
      throw error;
    }));
  }

  /** Reads them again if they have been wanted, as pages that were read may have changed since. */
  async refresh(): Promise<void> {
    if (this.loading) await this.readWhole();
  }

  private readWhole(): Promise<void> {
    return readInPages(
      this.format.kind,
      (record) => this.checked(record),
      (values) => {
        this.replaceAll(values);
        this.isLoaded = true;
      },
    );
  }
}

/** Replays, pictures and sounds, which are never held in memory and are loaded by id. */
export class Large<T> extends Kind<T> {
  load(id: string): Promise<T | undefined> {
    const range = IDBKeyRange.only(keyOf({ kind: this.format.kind, id }));
    const use = ([record]: StoredRecord[]): T | undefined => record && this.checked(record);
    return this.reported(read([range], use), () => use(withUnwritten([range], [])));
  }

  put(id: string, value: T): void {
    this.log(this.changeTo(id, value));
  }

  delete(...ids: string[]): void {
    commit(() => ids.forEach((id) => this.log(this.changeTo(id))));
  }
}

/** The parts of a game under way, which only the tab that owns the application stores. */
export class Owned<T> extends Values<T> {
  constructor(
    format: Format<T>,
    private readonly owner: { id: string; ownership: string },
  ) {
    super(format);
  }

  protected override log(change: Change): void {
    const { owner } = this;
    if (untrack(() => owner.ownership) === 'held') super.log({ ...change, ownerOf: owner.id });
  }
}
