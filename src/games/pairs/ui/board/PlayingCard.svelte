<!-- A card on the board: how it turns, is marked and leaves. -->
<script lang="ts" module>
  export type Mark = 'picked' | 'right' | 'wrong';
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import TableCard from './TableCard.svelte';

  interface Props extends ComponentProps<typeof TableCard> {
    /** The point that stays put when a face-up card is enlarged. */
    origin?: string;
    mark?: Mark;
    /** Whether it was dealt face up, and so never turns. */
    faceUp?: boolean;
    /** Whether it shrinks away when it is taken, having no pile to fly to. */
    vanishes: boolean;
  }

  const { face, origin, mark, faceUp, vanishes, ...card }: Props = $props();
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

  /** A matched card swells, and then shrinks away. */
  function taken(_: Element): TransitionConfig {
    return {
      duration: vanishes && !prefersReducedMotion.current ? 320 : 0,
      css: (left) =>
        `--pairs-card:var(--table-right);scale:${Math.min(1 + 0.2 * (1 - left), 0.5 + left)};opacity:${Math.min(1, 2 * left)}`,
    };
  }
</script>

<div
  class={['card', mark, { lying: faceUp, first: faceUp && !mark && card.back === 0 }]}
  aria-hidden="true"
  out:taken
>
  {#if faceUp}
    <TableCard {face} {...card} />
  {:else if face}
    <div class="up" style:transform-origin={origin} in:turn={{ arriving: true }} out:turn>
      <TableCard {face} {...card} />
    </div>
  {:else}
    <div in:turn={{ arriving: true }} out:turn><TableCard {...card} /></div>
  {/if}
</div>

<style>
  /* The sides overlap in a grid. If they were positioned, 400 layers would slow a window drag. */
  div {
    grid-area: 1 / 1;
    border-radius: calc(var(--card-side) * 0.1 * var(--table-rounding));
    pointer-events: none;
  }
  .card {
    display: grid;
    grid-template: 100% / 100%;
  }
  .up {
    z-index: 1;
    outline: max(2px, var(--card-side) * 0.04) solid var(--table-turn-ring);
    transform: scale(var(--enlarged, 1));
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
