<!-- Where there are no scroll bars, slim marks show that there is more. -->
<script lang="ts">
  import { hiddenLength, type Extent } from './scrolling';

  const { extents }: { extents: Record<'x' | 'y', Extent> } = $props();
</script>

<div class="hints">
  {#each Object.entries(extents) as [axis, extent] (axis)}
    {#if hiddenLength(extent) > 1}
      <div
        class={axis}
        style:--start="{(100 * extent.scrolled) / extent.whole}%"
        style:--length="{(100 * extent.visible) / extent.whole}%"
      ></div>
    {/if}
  {/each}
</div>

<style>
  .hints {
    position: relative;
    grid-area: 2 / 1;
    pointer-events: none;
  }
  .hints div {
    position: absolute;
    border: 1px solid var(--edge-highlight);
    background: var(--slider-bar);
  }
  .x {
    inset: auto auto 0 var(--start);
    width: var(--length);
    height: 6px;
  }
  .y {
    inset: var(--start) 0 auto auto;
    width: 6px;
    height: var(--length);
  }
</style>
