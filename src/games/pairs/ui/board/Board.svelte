<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Grid } from '../../../../kit';
  import { PictureAddresses } from '../../../../platform/pictures';
  import type { Size } from '../../../../wimp';
  import type { Cards } from '../../cardsets/card-set';
  import type { Card } from '../../rules/cards';
  import { latestCardUp, type State } from '../../rules/game';
  import { gutter } from './card-size';
  import { visibleFace } from './commentary';
  import PlayingCard from './PlayingCard.svelte';

  interface Props {
    state: State;
    cards: Cards;
    cardSize: Size;
    onpick: (card: Card) => void;
  }

  const { state, cards, cardSize, onpick }: Props = $props();
  const { columns, rows } = $derived(state.setUp);
  const latest = $derived(latestCardUp(state));
  const addresses = new PictureAddresses();
  onDestroy(() => addresses.release());

  let grid: Grid;

  // On a board that scrolls, the computer's cards would otherwise turn unseen.
  $effect(() => {
    if (latest !== undefined) grid.reveal(latest);
  });

  const nameOf = (card: Card): string =>
    state.removed[card] ? t('removed') : (visibleFace(state, cards, card)?.name ?? t('face down'));
</script>

<div
  class="board"
  style:--card-width="{cardSize.width}px"
  style:--card-height="{cardSize.height}px"
  style:--half-gutter="{gutter / 2}px"
>
  <Grid
    bind:this={grid}
    label={t('Cards')}
    help={t(
      'Click SELECT on a card to turn it over, then on another. If they match, you keep the pair and go again. The arrow keys and Space play too.',
    )}
    size={{ width: columns, height: rows }}
    cellSize={{ width: cardSize.width + gutter, height: cardSize.height + gutter }}
    {nameOf}
    {onpick}
  >
    {#snippet children(card)}
      {#if !state.removed[card]}
        <PlayingCard face={visibleFace(state, cards, card)} {cards} {addresses} />
      {/if}
    {/snippet}
  </Grid>
</div>

<style>
  .board,
  .board :global([role='gridcell']) {
    display: grid;
    grid-template: 100% / 100%;
    padding: var(--half-gutter);
  }
  :global(:root:not([data-pointing])) .board :global([role='gridcell']) {
    outline-color: var(--pairs-cursor);
    outline-width: 3px;
    outline-offset: -1px;
  }
</style>
