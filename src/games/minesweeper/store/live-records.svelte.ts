import type { RecordStore } from '../../../platform/record-store';

/** A store's records for a window, kept up to date as this tab or another changes them. */
export class LiveRecords<T> {
  records: ReadonlyMap<string, T>;

  private constructor(
    private readonly store: RecordStore<T>,
    records: ReadonlyMap<string, T>,
  ) {
    this.records = $state.raw(records);
  }

  static async of<T>(store: RecordStore<T>): Promise<LiveRecords<T>> {
    return new LiveRecords(store, await store.list());
  }

  follow(signal: AbortSignal): void {
    this.store.onChange(
      () => void this.store.list().then((records) => (this.records = records)),
      signal,
    );
  }
}
