<!-- Lights up the place of the player whose turn it is, and points at it. -->
<script lang="ts">
  import Placed from './Placed.svelte';
  import type { Seating } from './table-layout';

  const { seating }: { seating: Seating } = $props();
  const { x, y, size, degrees } = $derived(seating.arrow);
</script>

<Placed at={seating.light}><div class="light"></div></Placed>
<Placed at={{ x: x - size / 2, y: y - size / 2, width: size, height: size }}>
  <svg viewBox="0 0 40 40" aria-hidden="true" style:rotate="{degrees}deg">
    <path d="M3 13h15V3l19 17-19 17V27H3z" />
  </svg>
</Placed>

<style>
  .light {
    border-radius: calc(14px * var(--table-rounding));
    /* It shows where the system's own colours replace the rest. */
    outline: 6px solid transparent;
    background: var(--lit);
    box-shadow:
      0 0 0 1px var(--table-ink),
      0 0 0 4px var(--table-turn-ring),
      0 0 0 6px var(--table-ink);
  }
  svg {
    z-index: 1;
    fill: var(--table-turn-ring);
    stroke: var(--table-ink);
    stroke-width: 2;
    stroke-linejoin: round;
    animation: nudge 450ms ease-in-out 2;
  }
  @keyframes nudge {
    50% {
      transform: translateX(-20%);
    }
  }
</style>
