<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import type { CardFace, Cards } from '../../cardsets/card-set';
  import type { Back } from '../../rules/backs';
  import PlayingCard from '../board/PlayingCard.svelte';
  import TableCard from '../board/TableCard.svelte';
  import type { CardType } from '../faces/text-layout';

  interface Props {
    /** Given only while the card is face up. */
    face?: CardFace;
    cards: Cards;
    addresses: PictureAddresses;
    back?: Back;
    type?: CardType;
    language?: string;
    mark?: 'picked' | 'right' | 'wrong';
    /** Whether it was dealt face down. */
    turns: boolean;
  }

  const { mark, turns, ...card }: Props = $props();

  /** A matched card swells, and then shrinks away. */
  function taken(_: Element): TransitionConfig {
    return {
      duration: prefersReducedMotion.current ? 0 : 320,
      css: (left) =>
        `--pairs-card:var(--table-right);scale:${Math.min(1 + 0.2 * (1 - left), 0.5 + left)};opacity:${Math.min(1, 2 * left)}`,
    };
  }
</script>

<div
  class={[mark, { lying: !turns, first: !turns && !mark && card.back === 0 }]}
  aria-hidden="true"
  out:taken
>
  {#if turns}<PlayingCard {...card} />{:else}<TableCard {...card} />{/if}
</div>

<style>
  div {
    --enlarged: 1;
    z-index: 1;
    display: grid;
    grid-area: 1 / 1;
    grid-template: 100% / 100%;
    border-radius: calc(var(--card-side) * 0.1 * var(--table-rounding));
    pointer-events: none;
  }
  .first {
    --pairs-card: var(--table-first-side);
  }
  .right {
    --pairs-card: var(--table-right);
  }
  .lying.picked {
    --pairs-card: var(--table-turn);
    outline: max(3px, var(--card-side) * 0.04) solid var(--table-turn-ring);
    translate: 0 -2px;
  }
  .wrong {
    --pairs-card: var(--table-wrong);
    outline: max(3px, var(--card-side) * 0.04) dashed var(--table-wrong-ring);
    outline-offset: -3px;
  }
  @media (prefers-reduced-motion: no-preference) {
    .wrong {
      animation: shake 120ms 3;
    }
  }
  @keyframes shake {
    25% {
      translate: -4px;
    }
    75% {
      translate: 4px;
    }
  }
</style>
