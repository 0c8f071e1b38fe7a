import { untrack } from 'svelte';
import * as v from 'valibot';
import { t } from '../../lib/words';
import { adding, commit, type BackupPart, type SavedState } from '../../platform/storage';
import type { Values } from '../../platform/storage';
import type { Chosen, Declared } from './choice';

/** An application's choices. Each is a record of its own, so no tab ever overwrites another's. */
export class Choices<D extends Declared> {
  /** What the next start would use. */
  readonly saved: Readonly<Chosen<D>>;
  readonly current: Readonly<Chosen<D>>;
  private applied: Partial<Chosen<D>> = $state.raw({});
  private readonly stored: Values<unknown>;

  constructor(
    state: SavedState,
    private readonly name: () => string,
    private readonly declared: D,
  ) {
    this.stored = state.values('choice', {
      description: () => t('choices for {name}', { name: name() }),
      schema: (key) => declared[key]?.schema ?? v.unknown(),
    });
    this.saved = $derived(
      Object.fromEntries(
        Object.entries(declared).map(([key, { initial }]) => [
          key,
          this.stored.get(key) ?? initial,
        ]),
      ) as Chosen<D>,
    );
    this.current = $derived({ ...this.saved, ...this.applied });
  }

  /** Uses these values until the application quits. */
  apply(values: Partial<Chosen<D>>): void {
    untrack(() => {
      const all = Object.entries({ ...this.applied, ...values });
      const unsaved = all.filter(([key, value]) => value !== this.saved[key]);
      this.applied = Object.fromEntries(unsaved) as Partial<Chosen<D>>;
    });
  }

  /** Uses and keeps these values, and changes no others. */
  save(values: Partial<Chosen<D>>): void {
    commit(() => {
      for (const [key, value] of Object.entries(values))
        if (value !== this.stored.get(key)) this.stored.put(key, value);
      this.apply(values);
    });
  }

  /** A restore adds the choices that have never been saved here. */
  backupPart(): BackupPart {
    return adding(this.stored, {
      as: (value, key) => (this.declared[key]?.isLocal ? undefined : value),
      words: () =>
        t("Use the backup's choices for {name}, where you have saved none here.", {
          name: this.name(),
        }),
    });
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

  save(): void {
    this.apply();
    this.choices.save({ ...this.values });
    this.known = this.choices.current;
  }

  fill(values: Partial<Chosen<D>>): void {
    Object.assign(this.values, values);
    this.refills++;
  }

  restore(): void {
    this.fill(this.openedWith);
  }
}
