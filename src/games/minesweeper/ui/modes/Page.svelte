<!-- What the window shows in place of a game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MenuButton, useWindow } from '../../../../wimp';

  const { title, children }: { title: string; children: Snippet } = $props();
  const window = useWindow();
</script>

<div class="page" style:width="{Math.min(356, window.room.width)}px">
  <div class="head">
    <h2>{title}</h2>
    <MenuButton text="Game" />
  </div>
  {@render children()}
</div>

<style>
  .page {
    display: grid;
    align-self: center;
    gap: 12px;
    padding: 8px 12px 14px;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-bottom: 1px solid var(--grey-4);
    box-shadow: 0 1px var(--white);
    padding-bottom: 6px;
  }
  h2 {
    margin: 0;
    color: var(--blue);
    font: inherit;
    font-size: 22px;
  }
</style>
