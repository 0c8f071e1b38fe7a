<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import type { CardFace, Cards } from '../../cardsets/card-set';
  import CardSide from '../faces/CardSide.svelte';

  interface Props {
    /** Given only while the card is face up. */
    face?: CardFace;
    cards: Cards;
    addresses: PictureAddresses;
  }

  const { face, cards, addresses }: Props = $props();
  const { back, cardSize: shape } = $derived(cards);
  const halfTurn = 90;

  /** One side narrows to nothing, and then the other widens. */
  function turn(_: Element, { arriving = false } = {}): TransitionConfig {
    const duration = prefersReducedMotion.current ? 0 : halfTurn;
    return { delay: arriving ? duration : 0, duration, css: (width) => `scale:${width} 1` };
  }
</script>

{#if face}
  <div aria-hidden="true" in:turn={{ arriving: true }} out:turn>
    <CardSide shown={face} {shape} {addresses} />
  </div>
{:else}
  <div aria-hidden="true" in:turn={{ arriving: true }} out:turn>
    <CardSide shown={back && { picture: back }} {shape} {addresses} />
  </div>
{/if}

<style>
  /* The sides overlap in a grid. If they were positioned, 400 layers would slow a window drag. */
  div {
    grid-area: 1 / 1;
    pointer-events: none;
  }
</style>
