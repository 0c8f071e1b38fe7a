<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<div class="group" role="group" aria-labelledby={id}>
  <span {id}>{title}</span>
  <div class="fields">{@render children()}</div>
</div>

<style>
  .group {
    position: relative;
    margin-top: 9px;
    border: 2px solid;
    border-color: var(--edge-groove) var(--lit) var(--lit) var(--edge-groove);
  }
  .fields {
    height: 100%;
    border: 2px solid;
    border-color: var(--lit) var(--edge-groove) var(--edge-groove) var(--lit);
    padding: 10px 6px 6px;
  }
  span {
    position: absolute;
    top: -10px;
    left: 8px;
    padding: 0 4px;
    background: var(--marble);
    line-height: 18px;
  }
</style>
