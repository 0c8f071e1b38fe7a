<script lang="ts">
  import { t } from '../../lib/words';
  import { onAction } from '../input/press';
  import type { Menu } from '../menus/menu';
  import { offerMenu, openOfferedMenu } from '../menus/offers';
  import Glyph from '../windows/Glyph.svelte';

  interface Props {
    name: string;
    icon: string;
    help: string;
    taskId?: string;
    menu?: () => Menu;
    /** Drives and Apps have their name beneath them. */
    labelled?: boolean;
    onopen: () => void;
  }

  const { name, icon, help, taskId, menu, labelled = false, onopen }: Props = $props();

  let menuButton: HTMLElement | undefined = $state();
</script>

<div role="group" aria-label={name} data-task={taskId} {@attach offerMenu(menu)}>
  <button type="button" class="icon" aria-label={name} data-help={help} onclick={onopen}>
    <img src={icon} alt="" width="34" height="34" draggable="false" />
    {#if labelled}<span>{name}</span>{/if}
  </button>
  {#if menu}
    <button
      bind:this={menuButton}
      type="button"
      class="menu"
      aria-label={t('Menu')}
      aria-haspopup="menu"
      data-help={t(
        'Click to open the menu for {name}. The MENU button over its icon opens it too.',
        { name },
      )}
      {@attach onAction(() => menuButton && openOfferedMenu(menuButton))}
    >
      <Glyph name="up" />
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
  }
  .icon {
    padding: 2px 4px 6px;
  }
  .icon:has(span) {
    padding-bottom: 4px;
  }
  span {
    line-height: 18px;
  }
  .menu {
    --glyph: 14px;
    --glyph-line: 1.3;
    --glyph-face: var(--edge-shadow);
    --glyph-dark: var(--edge-darkest);
    width: 42px;
    height: 24px;
  }
  @media (pointer: coarse) {
    div {
      flex-direction: row;
    }
    .icon,
    .icon:has(span) {
      min-width: 44px;
      min-height: 48px;
      padding: 0;
    }
    span {
      font-size: 13px;
      line-height: 14px;
    }
    .menu {
      align-items: start;
      width: 40px;
      height: 48px;
    }
  }
</style>
