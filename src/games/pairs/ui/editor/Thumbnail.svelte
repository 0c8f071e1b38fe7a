<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import CardSide from '../faces/CardSide.svelte';

  const side: ComponentProps<typeof CardSide> = $props();
  const room = 56;
  const scale = $derived(room / Math.max(side.shape.width, side.shape.height));
</script>

<div class="room" style:width="{room}px" style:height="{room}px">
  <div
    style:width="{Math.round(side.shape.width * scale)}px"
    style:height="{Math.round(side.shape.height * scale)}px"
  >
    <CardSide {...side} />
  </div>
</div>

<style>
  .room {
    display: grid;
    flex: none;
    place-items: center;
  }
</style>
