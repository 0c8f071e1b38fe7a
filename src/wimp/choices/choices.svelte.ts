import { untrack } from 'svelte';
import * as v from 'valibot';
import { t } from '../../lib/words';
import { sections, type BackupPart } from '../../platform/backup-part';
import { RecordStore, unlessUnreadable } from '../../platform/record-store';
import type { Chosen, Declared } from './choice';

/** An application's choices: those in force, and those that are saved. */
export class Choices<D extends Declared> {
  current: Readonly<Chosen<D>>;
  /** What the next start would use. Change it only through `save`. */
  saved: Readonly<Chosen<D>>;
  private readonly initial: Chosen<D>;
  private stored: Partial<Chosen<D>> = {};
  private readonly store: RecordStore<Partial<Chosen<D>>>;

  constructor(
    private readonly application: { id: string; name: string },
    private readonly declared: D,
  ) {
    const entries = Object.entries(declared);
    this.saved = this.initial = Object.fromEntries(
      entries.map(([key, { initial }]) => [key, initial]),
    ) as Chosen<D>;
    this.current = $state.raw(this.saved);
    // Only what was changed is stored, so a release can add a choice without a migration.
    const schema = v.looseObject(
      Object.fromEntries(entries.map(([key, choice]) => [key, v.optional(choice.schema)])),
    ) as v.GenericSchema<unknown, Partial<Chosen<D>>>;
    this.store = new RecordStore({
      kind: 'choices',
      get description() {
        return t('choices for {name}', { name: application.name });
      },
      version: 1,
      schema,
    });
  }

  /** From then on, until the signal aborts, it follows what other tabs save. */
  async load(signal?: AbortSignal): Promise<void> {
    this.store.onChange((elsewhere) => elsewhere && void this.readStored(), signal);
    await this.readStored();
  }

  /** Every choice becomes the backup's, even one that it left at its default. */
  backupPart(): BackupPart {
    const { id, name } = this.application;
    const section = { store: this.store, prefix: id };
    return {
      sections: sections(section),
      merge: async (backup) => {
        const here = (await this.store.get(id)) ?? {};
        const own = Object.entries(here).filter(([key]) => this.declared[key]?.isLocal);
        const given = Object.entries(backup(section).get(id) ?? {});
        const wanted = Object.fromEntries([
          ...given.filter(([key]) => !this.declared[key]?.isLocal),
          ...own,
        ]) as Partial<Chosen<D>>;
        const [before, after] = [here, wanted].map((stored) => ({ ...this.initial, ...stored }));
        const differs = Object.keys(this.declared).some((key) => before[key] !== after[key]);
        return {
          changes: differs ? [this.store.putting(id, wanted)] : [],
          words: t("Use the backup's choices for {name}.", { name }),
        };
      },
    };
  }

  private async readStored(): Promise<void> {
    const found = await unlessUnreadable(this.store.get(this.application.id));
    // No record means that storage was cleared or is unreadable, so the choices in force stay.
    if (!found) return;
    this.stored = found;
    const changes = this.changesIn({ ...this.initial, ...found });
    this.saved = { ...this.saved, ...changes };
    if (Object.keys(changes).length > 0) this.apply(changes);
  }

  private changesIn(values: Partial<Chosen<D>>): Partial<Chosen<D>> {
    const changed = Object.entries(values).filter(([key, value]) => value !== this.saved[key]);
    return Object.fromEntries(changed) as Partial<Chosen<D>>;
  }

  /** Uses these values until the application quits. */
  apply(values: Partial<Chosen<D>>): void {
    this.current = { ...this.current, ...values };
  }

  /** Uses and keeps these values. Only changes are written, so another tab's stay as they are. */
  async save(values: Partial<Chosen<D>>): Promise<void> {
    const changes = this.changesIn(values);
    this.apply(values);
    this.saved = { ...this.saved, ...values };
    // If storage has been cleared, this tab's earlier choices are written again too.
    const known = (this.stored = { ...this.stored, ...changes });
    await this.store.update(this.application.id, (stored) => ({
      ...(stored ?? known),
      ...changes,
    }));
  }
}

/** The values in a Choices window, which wait for one of its buttons. */
export class Draft<D extends Declared> {
  values: Chosen<D>;
  /** Rises when the values are replaced, so that half-typed fields start again. */
  refills = $state(0);
  private readonly openedWith: Chosen<D>;
  /** The choices in force when this draft last looked. */
  private known: Readonly<Chosen<D>>;

  constructor(readonly choices: Choices<D>) {
    this.known = untrack(() => choices.current);
    this.openedWith = { ...this.known };
    this.values = $state({ ...this.known });
  }

  /** Copies in whatever was changed outside the window, unless it was changed here too. */
  follow(): void {
    const { current } = this.choices;
    untrack(() => {
      for (const key of Object.keys(current) as (keyof D)[]) {
        if (current[key] === this.known[key]) continue;
        if (this.values[key] === this.known[key]) this.values[key] = current[key];
        this.openedWith[key] = current[key];
      }
    });
    this.known = current;
  }

  apply(): void {
    this.follow();
    this.choices.apply({ ...this.values });
    this.known = this.choices.current;
  }

  save(): Promise<void> {
    this.apply();
    return this.choices.save({ ...this.values });
  }

  fill(values: Partial<Chosen<D>>): void {
    Object.assign(this.values, values);
    this.refills++;
  }

  restore(): void {
    this.fill(this.openedWith);
  }
}
