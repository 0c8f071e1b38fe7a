<!-- A game being played, with what every kind has around it. -->
<script lang="ts">
  import { getAbortSignal, untrack, type Snippet } from 'svelte';
  import { after } from '../../../../platform/clock';
  import { Button, Elsewhere, MenuButton } from '../../../../wimp';
  import { elapsed } from '../../rules/state';
  import BestTimeName from '../records/BestTimeName.svelte';
  import { inSeconds } from '../records/figure-words';
  import Figures from '../records/Figures.svelte';
  import type { Table } from '../table.svelte';
  import Board from './Board.svelte';
  import TapSwitch from './TapSwitch.svelte';

  interface Props {
    table: Table;
    buttons?: Snippet;
    /** Hides the field, and keeps the player from it. */
    cover?: Snippet;
    /** Moves the field to the right, in pixels. */
    shift?: number;
    /** Goes below the field. */
    children?: Snippet;
  }

  const { table, buttons, cover, shift, children }: Props = $props();
  const { game, choices, claim } = $derived(table);
  const { timeToBeat } = $derived(game.play.setUp);
  const isBeaten = $derived(
    game.progress.phase === 'won' && elapsed(game.progress, 0) < (timeToBeat ?? 0),
  );
  const tickGap = 5000;
  const isPaused = $derived(!claim.isLive);
  const runs = $derived(!isPaused && !cover);

  $effect(() => {
    const [playing, signal] = [game, getAbortSignal()];
    if (runs) untrack(() => playing.run(signal));
  });

  // A move stores the clock too, so this is only for a long think.
  $effect(() => {
    if (!runs || game.progress.phase !== 'playing') return;
    void game.moves;
    after(tickGap, getAbortSignal(), () => game.step({ type: 'tick' }));
  });
</script>

{#snippet paused()}
  {#if claim.state === 'lost'}<Elsewhere {claim} />{:else}Paused{/if}
{/snippet}

<Board
  {game}
  chosen={choices.current}
  cover={isPaused ? paused : cover}
  {shift}
  onface={() => table.newGame()}
>
  {#snippet tools()}
    <MenuButton text="Game" />
    <Button
      label="Start page"
      help="Click to choose between Classic, Annoying and Stages. This game is kept."
      onpress={() => table.turnTo('start')}
    />
    {@render buttons?.()}
    {#if navigator.maxTouchPoints > 0}<TapSwitch {choices} />{/if}
  {/snippet}
  <Figures figures={game.result?.figures} />
  {#if timeToBeat !== undefined}
    <p data-help="This is the time of whoever shared this board.">
      Time to beat: {inSeconds(timeToBeat)} s{isBeaten ? '. You beat it!' : ''}
    </p>
  {/if}
  {@render children?.()}
  {#if game.result?.place}<BestTimeName result={game.result} {choices} />{/if}
</Board>

<style>
  p {
    margin: 0;
    font-size: 13px;
    text-align: center;
  }
</style>
