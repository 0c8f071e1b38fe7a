<script lang="ts">
  import { onMount } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { helpFor, type Explained } from './gadget';

  interface Props extends Explained, HTMLInputAttributes {
    label: string;
    value: string;
    width?: number;
    /** What is wrong with the text. A dialogue shows it, and will not close until it is mended. */
    problem?: string;
  }

  let {
    label,
    help,
    shaded,
    value = $bindable(),
    width = 128,
    problem,
    ...attributes
  }: Props = $props();

  // Chromium keeps a removed field's caret, and searches the page for a place for it in every frame.
  onMount(() => () => {
    const selection = getSelection();
    if (selection?.isCollapsed && !document.activeElement?.matches('input'))
      selection.removeAllRanges();
  });
</script>

<input
  type="text"
  dir="auto"
  autocomplete="off"
  spellcheck="false"
  placeholder=" "
  aria-label={label}
  aria-invalid={problem && !shaded ? true : undefined}
  data-problem={shaded ? undefined : problem}
  readonly={Boolean(shaded)}
  style:width="{width}px"
  {...helpFor({ help, shaded })}
  {...attributes}
  bind:value
/>

<style>
  input {
    max-width: 100%;
    height: var(--gadget);
    border: 1px solid;
    padding: 0 3px;
    background: var(--field-background);
    caret-color: var(--caret);
    text-align: center;
    cursor: text;
    -webkit-user-select: text;
    user-select: text;
  }
  input::selection {
    background: var(--selection);
    color: var(--selection-text);
  }
  /* A field that is merely empty is not yet a mistake. */
  input[aria-invalid]:not(:placeholder-shown) {
    border: 2px dashed var(--error);
  }
  /* Safari zooms in on a field with smaller text. */
  @media (pointer: coarse) {
    input {
      font-size: 16px;
    }
  }
</style>
