import * as v from 'valibot';
import { Shelf } from '../../platform/storage';
import type { Chosen, Declared } from './choice';

/** An application's choices: those in force, and those that are saved. */
export class Choices<D extends Declared> {
  current: Readonly<Chosen<D>>;
  private saved: Chosen<D>;
  private readonly shelf: Shelf<Partial<Chosen<D>>>;

  constructor(
    private readonly application: { id: string; name: string },
    declared: D,
  ) {
    const entries = Object.entries(declared);
    this.saved = Object.fromEntries(
      entries.map(([key, { initial }]) => [key, initial]),
    ) as Chosen<D>;
    this.current = $state.raw(this.saved);
    // Only what was changed is stored, so a release can add a choice without a migration.
    const schema = v.looseObject(
      Object.fromEntries(entries.map(([key, choice]) => [key, v.optional(choice.schema)])),
    ) as v.GenericSchema<unknown, Partial<Chosen<D>>>;
    this.shelf = new Shelf({
      kind: 'choices',
      description: `choices for ${application.name}`,
      version: 1,
      schema,
    });
  }

  async load(): Promise<void> {
    this.saved = { ...this.saved, ...(await this.shelf.get(this.application.id)) };
    this.current = this.saved;
  }

  /** Uses these values until the application quits. */
  apply(values: Partial<Chosen<D>>): void {
    this.current = { ...this.current, ...values };
  }

  /** Uses and keeps these values. Only changes are written, so another tab's stay as they are. */
  async save(values: Partial<Chosen<D>>): Promise<void> {
    const changes = Object.entries(values).filter(([key, value]) => value !== this.saved[key]);
    this.apply(values);
    this.saved = { ...this.saved, ...values };
    await this.shelf.update(
      this.application.id,
      (stored) => ({ ...stored, ...Object.fromEntries(changes) }) as Partial<Chosen<D>>,
    );
  }
}

/** The values in a Choices window, which wait for one of its buttons. */
export class Draft<D extends Declared> {
  values: Chosen<D>;
  /** Rises when the values are put back, so that half-typed fields start again. */
  restorations = $state(0);
  private readonly openedWith: Chosen<D>;

  constructor(readonly choices: Choices<D>) {
    this.openedWith = choices.current;
    this.values = $state({ ...choices.current });
  }

  restore(): void {
    Object.assign(this.values, this.openedWith);
    this.restorations++;
  }
}
