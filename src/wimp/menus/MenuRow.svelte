<script lang="ts">
  import { helpFor } from '../gadgets/gadget';
  import type { ActionButton } from '../input/buttons';
  import { onAction } from '../input/press';
  import Glyph from '../windows/Glyph.svelte';
  import type { MenuItem } from './menu';

  interface Props {
    item: MenuItem;
    expanded: boolean;
    onchoose: (button: ActionButton) => void;
    onhover: (overArrow: boolean) => void;
  }

  const { item, expanded, onchoose, onhover }: Props = $props();

  const role = $derived(
    item.radio ? 'menuitemradio' : item.ticked === undefined ? 'menuitem' : 'menuitemcheckbox',
  );

  function hover(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.pointerType === 'touch') return;
    if (!expanded) event.currentTarget.focus({ preventScroll: true });
    onhover((event.target as Element).matches('.arrow'));
  }
</script>

{#if item.separated}<div class="separator" role="separator"></div>{/if}
<button
  type="button"
  {role}
  tabindex="-1"
  aria-checked={role === 'menuitem' ? undefined : (item.ticked ?? false)}
  aria-haspopup={item.submenu && 'menu'}
  aria-expanded={item.submenu && expanded}
  aria-keyshortcuts={item.shortcut}
  {...helpFor(item)}
  onpointermove={hover}
  onauxclick={(click) => click.button === 1 && !item.shaded && onchoose('select')}
  {@attach onAction(onchoose)}
>
  <span class="tick"></span>
  <span class="text">
    <span class="label">{item.label}</span>
    {#if item.shortcut}<span aria-hidden="true">{item.shortcut}</span>{/if}
  </span>
  <span class="arrow">
    {#if item.submenu}<Glyph name="right" />{/if}
  </span>
</button>

<style>
  button {
    display: flex;
    width: 100%;
    height: var(--small-gadget);
    line-height: var(--small-gadget);
    white-space: pre;
    outline: none;
  }
  .tick,
  .arrow {
    display: flex;
    flex: none;
    align-items: center;
    width: var(--column, 12px);
    height: 100%;
  }
  [aria-checked='true'] .tick {
    background: currentcolor;
    mask: url('../art/tick.svg') center / 12px no-repeat;
  }
  .arrow {
    --glyph: 14px;
    --glyph-line: 1.3;
    --glyph-face: var(--arrow-face);
    --glyph-light: var(--edge-groove);
    justify-content: center;
    /* The glyph's blank margin is wider than the column, and would make the menu scroll. */
    overflow: hidden;
  }
  .text {
    display: flex;
    flex: 1;
    justify-content: space-between;
    gap: 16px;
    min-width: 0;
    padding: 0 5px 0 3px;
  }
  .label {
    max-width: 320px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  button:is(:focus, [aria-expanded='true']):not([aria-disabled='true']) .text {
    background: var(--selection);
    color: var(--selection-text);
  }
  button[aria-disabled='true']:focus-visible .text {
    outline: var(--focus-ring);
    outline-offset: -2px;
  }
  .separator {
    height: 12px;
    background: linear-gradient(90deg, var(--text) 50%, transparent 0) 0 6px / 8px 1px repeat-x;
  }
  @media (pointer: coarse) {
    button {
      --column: 22px;
    }
    .arrow :global(svg) {
      --glyph: 16px;
    }
  }
</style>
