import { untrack } from 'svelte';

interface Played {
  recording: { moves: readonly unknown[] };
}

/**
 * Players remember where cards lie. This gives the length that the rows had when play began, or
 * nothing until then. Call it as a component is set up.
 */
export function keepRows(game: () => Played, rowLength: () => number): () => number | undefined {
  const lengths = new WeakMap<Played, number>();
  $effect(() => void lengths.set(game(), rowLength()));
  return () => untrack(() => (game().recording.moves.length > 0 ? lengths.get(game()) : undefined));
}
