<!-- What the window shows in place of a game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../../lib/words';
  import { MenuButton, useWindow } from '../../../../wimp';

  const { title, children }: { title: string; children: Snippet } = $props();
  const window = useWindow();
</script>

<div class="page" style:width="{Math.min(356, window.room.width)}px">
  <div class="head">
    <h2>{title}</h2>
    <MenuButton text={t('Menu')} />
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
    border-bottom: 1px solid var(--edge-shadow);
    box-shadow: 0 1px var(--edge-highlight);
    padding-bottom: 6px;
  }
  h2 {
    margin: 0;
    color: var(--accent);
    font: inherit;
    font-size: 22px;
  }
</style>
