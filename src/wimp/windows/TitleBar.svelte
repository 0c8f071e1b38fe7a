<script lang="ts">
  import { t } from '../../lib/words';
  import type { ActionButton } from '../input/buttons';
  import { arrowOf } from '../input/keys';
  import { onAction, onDrag, type PressFollower } from '../input/press';
  import type { Menu } from '../menus/menu';
  import { offerMenu, openOfferedMenu } from '../menus/offers';
  import { KEY_STEP } from './scrolling';
  import { stack } from './stack.svelte';
  import Title from './Title.svelte';
  import Tool from './Tool.svelte';
  import type { WimpWindow } from './window.svelte';

  interface Props {
    window: WimpWindow;
    pageMenu: () => Menu;
    ondrag: (dragging: boolean) => void;
  }

  const { window, pageMenu, ondrag }: Props = $props();
  const isFocused = $derived(stack.focused === window && window.spec.kind !== 'message');

  function drag(button: ActionButton): PressFollower {
    const { x, y } = window.place;
    if (button === 'select') stack.raise(window);
    ondrag(true);
    return {
      move: (offset) => window.moveTo({ x: x + offset.x, y: y + offset.y }),
      end: () => ondrag(false),
    };
  }

  function moveByKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    const { x, y } = window.place;
    if (arrow) window.moveTo({ x: x + arrow.x * KEY_STEP, y: y + arrow.y * KEY_STEP });
    else if (event.key === ' ') stack.raise(window);
    else return;
    event.preventDefault();
  }
</script>

<div class="title-bar" data-furniture>
  {#if window.furniture.back}
    <Tool
      glyph="back"
      label={t('Send to back')}
      help={t('This is the back tool. Click it to put this window behind all the others.')}
      {@attach onAction(() => stack.sendToBack(window))}
    />
  {/if}
  {#if window.furniture.close}
    <Tool
      glyph="close"
      label={t('Close window')}
      help={t(
        'This is the close tool. Click it to close this window. A game is kept for when you open it again.',
      )}
      {@attach onAction(() => void window.requestClose())}
    />
  {/if}
  {#if window.fillsPage}
    <Tool
      glyph="down"
      label={t('{title} menu', { title: window.title })}
      aria-haspopup="menu"
      help={t("Click for this game's other menu, with its help and choices.")}
      onclick={({ currentTarget }) => openOfferedMenu(currentTarget)}
      {@attach offerMenu(pageMenu)}
    />
    <Title text={window.title} {isFocused} />
  {:else}
    <Title
      text={window.title}
      {isFocused}
      role="button"
      tabindex={0}
      aria-label={t('Move window')}
      aria-keyshortcuts="ArrowLeft ArrowRight ArrowUp ArrowDown"
      data-help={t(
        'This is the title bar. Drag it with SELECT to move the window to the front, or with ADJUST to move it at the same depth. The arrow keys move it too.',
      )}
      onkeydown={moveByKey}
      {@attach onDrag(drag)}
    />
  {/if}
  {#if window.furniture.toggleSize}
    <Tool
      glyph={window.restored ? 'full' : 'toggle'}
      label={t('Toggle size')}
      aria-pressed={window.restored !== undefined}
      help={t(
        'This is the toggle size tool. Click SELECT to switch between full size and the last size, or ADJUST to do so without raising the window.',
      )}
      {@attach onAction((button) => stack.toggleSize(window, button === 'select'))}
    />
  {/if}
</div>

<style>
  .title-bar {
    display: flex;
    grid-area: 1 / 1 / 2 / 3;
    gap: 1px;
    /* The content alone decides how wide a window is. */
    contain: inline-size;
    border-bottom: 1px solid;
    background: var(--outline);
  }
</style>
