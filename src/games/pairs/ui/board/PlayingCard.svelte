<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import type { CardFace, Cards } from '../../cardsets/card-set';
  import type { Back } from '../../rules/backs';
  import type { CardType } from '../faces/text-layout';
  import TableCard from './TableCard.svelte';

  interface Props {
    /** Given only while the card is face up. */
    face?: CardFace;
    cards: Cards;
    addresses: PictureAddresses;
    back?: Back;
    /** The board's one size of type. */
    type?: CardType;
    language?: string;
    /** The point that stays put when a face-up card is enlarged. */
    origin?: string;
  }

  const { face, cards, addresses, origin, back, type, language }: Props = $props();
  const halfTurn = 100;

  /** One side narrows to nothing, and then the other widens. */
  function turn(_: Element, { arriving = false } = {}): TransitionConfig {
    const duration = prefersReducedMotion.current ? 0 : halfTurn;
    return {
      delay: arriving ? duration : 0,
      duration,
      css: (width) => `scale:${width} ${1.08 - 0.08 * width}`,
    };
  }
</script>

{#if face}
  <div
    class="up"
    aria-hidden="true"
    style:transform-origin={origin}
    in:turn={{ arriving: true }}
    out:turn
  >
    <TableCard {face} {cards} {addresses} {type} {language} />
  </div>
{:else}
  <div aria-hidden="true" in:turn={{ arriving: true }} out:turn>
    <TableCard {cards} {addresses} {back} />
  </div>
{/if}

<style>
  /* The sides overlap in a grid. If they were positioned, 400 layers would slow a window drag. */
  div {
    grid-area: 1 / 1;
    pointer-events: none;
  }
  .up {
    z-index: 1;
    border-radius: calc(var(--card-side) * 0.1 * var(--table-rounding));
    outline: max(2px, var(--card-side) * 0.04) solid var(--table-turn-ring);
    transform: scale(var(--enlarged));
  }
</style>
