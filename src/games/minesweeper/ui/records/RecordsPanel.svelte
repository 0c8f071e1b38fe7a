<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, buttons }: { children: Snippet; buttons: Snippet } = $props();
</script>

<div class="panel fields keeps-columns">
  {@render children()}
  <div class="buttons">{@render buttons()}</div>
</div>

<style>
  .panel {
    width: 356px;
    max-width: 100%;
    padding: 8px;
  }
  .buttons {
    display: flex;
    justify-content: flex-end;
    gap: 8px;
  }
</style>
