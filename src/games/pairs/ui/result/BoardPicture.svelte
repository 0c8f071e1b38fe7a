<!-- A board in small, with cards of one size whatever their number. -->
<script lang="ts">
  import { cardsOn, type BoardSize } from '../../rules/board-size';

  const { board, longestSide }: { board: BoardSize; longestSide: number } = $props();
  const { columns, rows } = $derived(board);
</script>

<svg
  viewBox="0 0 {columns} {rows}"
  style:width="{(2 * columns) / longestSide}em"
  aria-hidden="true"
>
  {#each { length: cardsOn(board) }, card (card)}
    <rect
      x={(card % columns) + 0.09}
      y={Math.floor(card / columns) + 0.09}
      width="0.82"
      height="0.82"
      rx="0.14"
    />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    fill: var(--accent);
  }
</style>
