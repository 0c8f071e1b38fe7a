<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    text: string;
    isFocused?: boolean;
  }

  const { text, isFocused = false, ...attributes }: Props = $props();
</script>

<div class={['title bevel', { focused: isFocused }]} {...attributes}><span>{text}</span></div>

<style>
  .title {
    display: flex;
    flex: 1;
    /* A title that is too long shows its end. */
    justify-content: flex-end;
    min-width: 0;
    height: var(--tool);
    padding: 0 4px;
    overflow: hidden;
    background: var(--speckle) var(--tool-face);
    line-height: var(--tool);
    white-space: pre;
  }
  .focused {
    background-color: var(--focused-title);
    color: var(--focused-title-text);
    background-blend-mode: soft-light;
  }
  span {
    margin: auto;
  }
  @media (pointer: coarse) {
    .title {
      background-repeat: repeat-x;
      /* This bar is high enough for two lines. */
      line-height: calc(var(--tool) / 2);
      text-align: center;
      white-space: pre-wrap;
    }
  }
</style>
