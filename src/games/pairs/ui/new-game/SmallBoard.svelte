<!-- A picture of a board's cards, face down. More cards take more room. -->
<script lang="ts">
  import { cardsOn, type BoardSize } from '../../rules/board-size';

  const { board }: { board: BoardSize } = $props();
  const { columns, rows } = $derived(board);
  const margin = $derived(Math.max(0, 3.4 - rows) / 2);
  const hasStars = $derived(cardsOn(board) <= 24);
</script>

<svg viewBox="{-margin} {-margin} {columns + 2 * margin} {rows + 2 * margin}">
  {#each { length: cardsOn(board) }, card}
    <g transform="translate({card % columns} {Math.floor(card / columns)})">
      <rect x=".07" y=".07" width=".86" height=".86" rx=".14" />
      {#if hasStars}
        <path d="m.5.27.07.15.16.02-.12.11.03.16L.5.63l-.14.08.03-.16-.12-.11.16-.02z" />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100cqw;
    height: 94cqh;
  }
  rect {
    fill: var(--pairs-small-card);
  }
  path {
    fill: var(--pairs-small-card-star);
  }
</style>
