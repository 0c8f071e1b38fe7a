import type { Shelf } from '../../../../platform/storage';

/** A shelf's records for a window, kept up to date as this tab or another changes them. */
export class ShelfView<T> {
  records: ReadonlyMap<string, T>;

  private constructor(
    private readonly shelf: Shelf<T>,
    records: ReadonlyMap<string, T>,
  ) {
    this.records = $state.raw(records);
  }

  static async of<T>(shelf: Shelf<T>): Promise<ShelfView<T>> {
    return new ShelfView(shelf, await shelf.list());
  }

  follow(signal: AbortSignal): void {
    this.shelf.onChange(async () => (this.records = await this.shelf.list()), signal);
  }
}
