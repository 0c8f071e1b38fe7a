<script lang="ts">
  import { getAbortSignal, onMount, tick, untrack } from 'svelte';
  import type { ViewProps } from '../../../../kit';
  import { useWindow } from '../../../../wimp';
  import type { PairsTypes } from '../../store/pairs-types';
  import { soundAttempts, soundCards } from './sounds';
  import Table from './Table.svelte';

  const { session, game }: ViewProps<PairsTypes> = $props();
  const window = useWindow();

  let view: HTMLElement | undefined;

  onMount(() => {
    window.hasMenuTool = true;
    return () => (window.hasMenuTool = false);
  });

  $effect(() => {
    const [playing, signal] = [game, getAbortSignal()];
    if (!playing.isRunning) return;
    untrack(() => {
      soundCards(playing, signal);
      soundAttempts(playing, signal);
    });
  });

  // The keyboard follows the game: to a new board, to its result, and to one that is uncovered.
  const isOver = $derived(game.phase === 'over');
  const isElsewhere = $derived(session.claim.state === 'lost');
  const playing = $derived(game);
  $effect.pre(() => {
    const target =
      isOver || isElsewhere ? '[data-autofocus], [data-default]' : '[role=gridcell][tabindex="0"]';
    if (!playing || !view?.contains(document.activeElement)) return;
    void tick().then(() =>
      view?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true }),
    );
  });
</script>

<div bind:this={view}>
  {#key game}<Table {session} {game} />{/key}
</div>
