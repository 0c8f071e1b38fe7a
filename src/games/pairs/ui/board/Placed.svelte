<!-- Puts something at a place on the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from './table-layout';

  const { at, children }: { at: Box; children: Snippet } = $props();
</script>

<div
  style:left="{at.x}px"
  style:top="{at.y}px"
  style:width="{at.width}px"
  style:height="{at.height}px"
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    display: grid;
    grid-template: 100% / 100%;
  }
</style>
