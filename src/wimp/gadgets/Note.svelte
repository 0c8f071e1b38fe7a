<!-- A line or two of plain words in a dialogue. They wrap, and never widen it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p>{@render children()}</p>

<style>
  p {
    margin: 2px 0 0;
    contain: inline-size;
    overflow-wrap: anywhere;
  }
</style>
