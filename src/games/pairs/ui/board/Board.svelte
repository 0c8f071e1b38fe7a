<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { PictureAddresses } from '../../../../platform/pictures';
  import { arrowOf, buttonOf, clamp, isPlainKey, type Size } from '../../../../wimp';
  import type { Cards } from '../../cardsets/card-set';
  import type { Card } from '../../rules/cards';
  import { latestCardUp, type Position } from '../../rules/game';
  import { visibleFace } from '../commentary';
  import { gutter } from './card-size';
  import PlayingCard from './PlayingCard.svelte';

  interface Props {
    position: Position;
    cards: Cards;
    cardSize: Size;
    onpick: (card: Card) => void;
  }

  const { position, cards, cardSize, onpick }: Props = $props();
  const { columns, rows } = $derived(position.setup);
  const latest = $derived(latestCardUp(position));
  const addresses = new PictureAddresses();
  const cells: HTMLElement[] = $state([]);

  /** The one card that Tab stops at. */
  let cursor = $state(0);

  onMount(() => {
    // A new deal takes the focus, once its window is ready.
    void tick().then(() => cells[cursor]?.focus());
    return () => addresses.release();
  });

  // On a board that scrolls, the computer's cards would otherwise turn unseen.
  $effect(() => {
    if (latest !== undefined) bringIntoView(latest);
  });

  function bringIntoView(card: Card): void {
    cells[card].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function destination(event: KeyboardEvent): Card | undefined {
    const column = cursor % columns;
    const row = Math.floor(cursor / columns);
    const jumps: Record<string, { x: number; y: number } | undefined> = {
      Home: { x: -columns, y: 0 },
      End: { x: columns, y: 0 },
      PageUp: { x: 0, y: -rows },
      PageDown: { x: 0, y: rows },
    };
    const step = arrowOf(event) ?? jumps[event.key];
    return (
      step && clamp(row + step.y, 0, rows - 1) * columns + clamp(column + step.x, 0, columns - 1)
    );
  }

  function keyPressed(event: KeyboardEvent): void {
    if (!isPlainKey(event)) return;
    const next = destination(event);
    if (next !== undefined) {
      cells[next].focus({ preventScroll: true });
      bringIntoView(next);
    } else if (event.key === 'Enter' || event.key === ' ') onpick(cursor);
    else return;
    event.preventDefault();
  }
</script>

<div
  class="board"
  role="grid"
  aria-label="Cards"
  data-help="Click SELECT on a card to turn it over, then on another. If they match, you keep the pair and go again. The arrow keys and Space play too."
  style:--card-width="{cardSize.width}px"
  style:--card-height="{cardSize.height}px"
  style:--half-gutter="{gutter / 2}px"
>
  {#each { length: rows }, row (row)}
    <div role="row">
      {#each { length: columns }, column (column)}
        {const card = $derived(row * columns + column)}
        {const face = $derived(visibleFace(position, cards, card))}
        {const removed = $derived(position.removed[card])}
        <div
          bind:this={cells[card]}
          role="gridcell"
          tabindex={card === cursor ? 0 : -1}
          aria-label={removed ? 'removed' : (face?.name ?? 'face down')}
          onfocus={() => (cursor = card)}
          onclick={(event) => buttonOf(event) === 'select' && onpick(card)}
          onkeydown={keyPressed}
        >
          {#if !removed}<PlayingCard {face} {cards} {addresses} />{/if}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .board {
    padding: var(--half-gutter);
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    display: grid;
    grid-template: 100% / 100%;
    box-sizing: content-box;
    flex: none;
    width: var(--card-width);
    height: var(--card-height);
    padding: var(--half-gutter);
    /* Clear of the strips above and below the board. */
    scroll-margin: calc(var(--gadget) + 10px) var(--gap);
  }
  [role='gridcell']:focus-visible {
    outline: 3px solid var(--red);
    outline-offset: -1px;
  }
</style>
