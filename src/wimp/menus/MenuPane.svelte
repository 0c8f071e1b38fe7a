<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../lib/words';
  import type { ActionButton } from '../input/buttons';
  import { isPlainKey } from '../input/keys';
  import { lastInput } from '../input/last-input';
  import { screen } from '../screen.svelte';
  import type { Anchor } from './anchor';
  import { flash } from './flash';
  import { rowAfterKey, type Menu } from './menu';
  import MenuDialogueBox from './MenuDialogueBox.svelte';
  import MenuFrame from './MenuFrame.svelte';
  import MenuPane from './MenuPane.svelte';
  import MenuRow from './MenuRow.svelte';
  import { openMenu } from './open-menu.svelte';

  interface Props {
    menu: Menu;
    anchor: Anchor;
    /** Goes back to the parent menu. */
    onback?: () => void;
  }

  const { menu, anchor, onback }: Props = $props();

  let list: HTMLElement;
  let opened: { index: number; anchor: Anchor } | undefined = $state.raw();

  const openedItem = $derived(opened && menu.items[opened.index]);
  const submenu = $derived(openedItem?.shaded ? undefined : openedItem?.submenu?.());
  const rows = (): HTMLElement[] => [...list.querySelectorAll('button')];

  onMount(() => {
    const current = Math.max(
      0,
      menu.items.every((item) => item.radio) ? menu.items.findIndex((item) => item.ticked) : 0,
    );
    (lastInput.pointer ? list : (rows()[current] ?? list)).focus({ preventScroll: true });
  });

  // An item can become shaded while its submenu is open.
  $effect(() => {
    if (opened && !submenu) collapse();
  });

  function expand(index: number): void {
    if (opened?.index === index || !menu.items[index].submenu || menu.items[index].shaded) return;
    const { x, width } = screen.boxOf(list);
    opened = { index, anchor: { x: x + width, y: screen.boxOf(rows()[index]).y, flipAt: x } };
  }

  function collapse(): void {
    if (opened) rows()[opened.index]?.focus();
    opened = undefined;
  }

  function hover(index: number, overArrow: boolean): void {
    if (opened?.index !== index) opened = undefined;
    if (overArrow) expand(index);
  }

  function choose(index: number, button: ActionButton): void {
    const { action, submenu } = menu.items[index];
    if (submenu) return expand(index);
    if (button === 'select') {
      flash(rows()[index]);
      openMenu.close();
    }
    action?.();
  }

  function keyPressed(event: KeyboardEvent): void {
    if (!isPlainKey(event)) return;
    const index = rows().indexOf(event.target as HTMLElement);
    const next = rowAfterKey(menu.items, index, event.key);
    if (next !== undefined) {
      opened = undefined;
      rows()[next].focus();
    } else if (event.key === 'ArrowRight' && index >= 0) expand(index);
    else if (event.key === 'ArrowLeft') onback?.();
    else if (event.key === 'Escape' && onback && index >= 0) onback();
    else if (event.key === 'Escape' || event.key === 'Tab') openMenu.close();
    else return;
    event.preventDefault();
  }

  function closeOnShaded({ target }: MouseEvent): void {
    if ((target as Element).closest('[aria-disabled=true]') && lastInput.pointer) openMenu.close();
  }
</script>

<MenuFrame title={menu.title} {anchor} ondrag={collapse}>
  <div
    bind:this={list}
    role="menu"
    aria-label={menu.title}
    tabindex="0"
    data-help={t(
      'This is a menu. Click SELECT on an item to choose it, or ADJUST to choose it and keep the menu open.',
    )}
    onkeydown={keyPressed}
    onclick={closeOnShaded}
    onpointerleave={({ pointerType }) =>
      pointerType === 'mouse' && !opened && list.contains(document.activeElement) && list.focus()}
  >
    {#each menu.items as item, index (index)}
      <MenuRow
        {item}
        expanded={opened?.index === index}
        onchoose={(button) => choose(index, button)}
        onhover={(overArrow) => hover(index, overArrow)}
      />
    {/each}
  </div>
</MenuFrame>

{#if opened && submenu}
  {#key opened}
    {#if 'items' in submenu}
      <MenuPane menu={submenu} anchor={opened.anchor} onback={collapse} />
    {:else}
      <MenuDialogueBox dialogue={submenu} anchor={opened.anchor} onback={collapse} />
    {/if}
  {/key}
{/if}

<style>
  div {
    min-width: 90px;
    overflow: hidden auto;
    overscroll-behavior: none;
    scrollbar-width: thin;
    outline: none;
  }
  /* A menu that is too long for the screen is shaded at an end that has more beyond it. */
  [role='menu'] {
    background:
      linear-gradient(var(--menu-background), var(--menu-background)) top / 100% 24px no-repeat
        local,
      linear-gradient(var(--menu-background), var(--menu-background)) bottom / 100% 24px no-repeat
        local,
      linear-gradient(var(--edge-soft-shadow), transparent) top / 100% 20px no-repeat,
      linear-gradient(transparent, var(--edge-soft-shadow)) bottom / 100% 20px no-repeat;
  }
</style>
