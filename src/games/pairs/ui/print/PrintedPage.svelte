<!-- One side of a sheet of paper. Its parent sets --mm, the length of a millimetre. -->
<script lang="ts">
  import type { PictureAddresses } from '../../../../platform/pictures';
  import { cardFace, type Cards } from '../../cardsets/card-set';
  import CardSide from '../faces/CardSide.svelte';
  import { languageOf } from '../faces/language';
  import type { CardType } from '../faces/text-layout';
  import { cardRim, margin, type Page, type PrintLayout } from './sheets';

  interface Props {
    page: Page;
    layout: PrintLayout;
    cards: Cards;
    type: CardType;
    addresses: PictureAddresses;
  }

  const { page, layout, cards, type, addresses }: Props = $props();
  const isFront = $derived(page.shows === 'fronts');
  const ownBack = $derived(cards.back && { picture: cards.back });
</script>

<div
  class={['page', page.shows]}
  style:--columns={layout.columns}
  style:--card-width={layout.card.width}
  style:--card-height={layout.card.height}
  style:--margin={margin}
  style:--rim={cardRim}
>
  {#each page.cards as { face, back, column, row }, place (place)}
    <div class="card" style:grid-column={column} style:grid-row={row}>
      <CardSide
        shown={isFront ? cardFace(cards, face) : ownBack}
        language={languageOf(cards, face)}
        shape={cards.cardSize}
        {back}
        {type}
        {addresses}
      />
    </div>
  {/each}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: repeat(var(--columns), calc(var(--card-width) * var(--mm)));
    grid-auto-rows: calc(var(--card-height) * var(--mm));
    justify-content: center;
    padding-top: calc(var(--margin) * var(--mm));
    print-color-adjust: exact;
  }
  .card {
    display: grid;
    grid-template: 100% / 100%;
    padding: calc(var(--rim) * var(--mm));
  }
  /* Neighbours share the line to cut along. The backs have none that could miss it. */
  .fronts .card {
    outline: 1px solid var(--pairs-cutting-line);
    outline-offset: -0.5px;
  }
  .card > :global(.side) {
    outline: none;
    box-shadow: none;
  }
  .card > :global(.plain) {
    border-radius: calc(2 * var(--mm));
  }
</style>
