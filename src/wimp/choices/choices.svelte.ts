import { untrack } from 'svelte';
import * as v from 'valibot';
import { t } from '../../lib/words';
import { sections, type BackupPart, type Section } from '../../platform/backup-part';
import { onStorageProblem } from '../../platform/database';
import { RecordStore, unlessUnreadable } from '../../platform/record-store';
import type { Chosen, Declared } from './choice';
import { settledDefaults } from './former-defaults';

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
    /** Where play leaves records, which tell a returning player from a new one. */
    private readonly traces: Section<never>[] = [],
  ) {
    const entries = Object.entries(declared);
    this.saved = this.initial = Object.fromEntries(
      entries.map(([key, { initial }]) => [key, initial]),
    ) as Chosen<D>;
    this.current = $state.raw(this.saved);
    // Every choice is optional, so a release can add a choice without a migration.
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
    await unlessUnreadable(this.settleDefaults(signal));
    await this.readStored();
  }

  private async settleDefaults(signal?: AbortSignal): Promise<void> {
    if (Object.values(this.declared).every(({ former }) => former === undefined)) return;
    // Otherwise what is played next would pass for an earlier release's.
    onStorageProblem(({ type }) => type === 'cleared' && !signal?.aborted && void this.save({}));
    const { id } = this.application;
    if (Object.keys(settledDefaults(this.declared, await this.store.get(id), false)).length === 0)
      return;
    const hasPlayed = await this.hasPlayed();
    await this.store.update(id, (stored) => ({
      ...stored,
      ...settledDefaults(this.declared, stored, hasPlayed),
    }));
  }

  private async hasPlayed(): Promise<boolean> {
    const found = await Promise.all(this.traces.map(({ store, prefix }) => store.list(prefix)));
    return found.some(({ size }) => size > 0);
  }

  /** Every choice becomes the backup's, even one that it left at its default. */
  backupPart(): BackupPart {
    const { id, name } = this.application;
    const section = { store: this.store, prefix: id };
    return {
      sections: sections(section),
      merge: async (backup) => {
        const found = await this.store.get(id);
        const here = { ...found, ...settledDefaults(this.declared, found, await this.hasPlayed()) };
        const own = Object.entries(here).filter(([key]) => this.declared[key]?.isLocal);
        const theirs = backup(section).get(id);
        const theyPlayed = this.traces.some((trace) => backup(trace).size > 0);
        const settled = settledDefaults(this.declared, theirs, theyPlayed);
        const given = Object.entries({ ...theirs, ...settled });
        const wanted = Object.fromEntries([
          ...given.filter(([key]) => !this.declared[key]?.isLocal),
          ...own,
        ]) as Partial<Chosen<D>>;
        const [before, after] = [here, wanted].map((stored) => ({ ...this.initial, ...stored }));
        const differs = Object.keys(this.declared).some((key) => before[key] !== after[key]);
        // The games that come with a backup must not make a new player look like a returning one.
        const wouldShift = Object.entries(settledDefaults(this.declared, found, theyPlayed)).some(
          ([key, value]) => value !== after[key],
        );
        return {
          changes: differs || wouldShift ? [this.store.putting(id, wanted)] : [],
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

  /** Uses and keeps these values. A stored value gives way only to a change, so another tab's stay. */
  async save(values: Partial<Chosen<D>>): Promise<void> {
    const changes = this.changesIn(values);
    this.apply(values);
    this.saved = { ...this.saved, ...values };
    // If storage has been cleared, this tab's earlier choices are written again too.
    const known = (this.stored = { ...this.stored, ...values });
    await this.store.update(this.application.id, (stored) => ({
      ...values,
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
