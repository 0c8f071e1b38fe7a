import { getAbortSignal } from 'svelte';
import { attempt } from '../../../../lib/file-error';
import { useWindow } from '../../../../wimp';
import type { CardSet } from '../../cardsets/card-set';
import type { PairsSession } from '../../store/pairs-types';

/** The card set that a window hands out, which is always its latest revision. */
export class FollowedSet {
  current: CardSet;

  private constructor(
    readonly session: PairsSession,
    first: CardSet,
  ) {
    this.current = $state.raw(first);
  }

  /** Gives nothing if the set has gone, or once the player has been told why it cannot be had. */
  static async load(session: PairsSession, id: string): Promise<FollowedSet | undefined> {
    const set = await loadOrReport(session, id);
    return set && new FollowedSet(session, set);
  }

  /** Call it as the window's component starts. The window closes if the set is deleted. */
  follow(): void {
    const window = useWindow();
    const { id } = this.current;
    $effect(() => {
      const signal = getAbortSignal();
      loadOrReport(this.session, id).then(
        (set) => signal.aborted || (set ? this.show(set) : window.close()),
        (error: unknown) => (window.close(), this.session.task.reportFault(error)),
      );
    });
  }

  private show(set: CardSet): void {
    const { revision, name } = this.current;
    if (set.revision !== revision || set.name !== name) this.current = set;
  }
}

/** It reads the list of sets at once, so an effect that calls it follows them. */
function loadOrReport({ own, task }: PairsSession, id: string): Promise<CardSet | undefined> {
  return attempt(
    () => own.load(id),
    ({ message }) => void task.report(message),
  );
}
