<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { passOn } from '../gadgets/pass-on.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    text: string;
    cream?: boolean;
  }

  const { text, cream = false, ...attributes }: Props = $props();
</script>

<div class={['title bevel', { cream }]} {@attach passOn(attributes)}><span>{text}</span></div>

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
    background: var(--speckle) var(--grey-2);
    line-height: var(--tool);
    white-space: pre;
  }
  .cream {
    background-color: var(--focused-title, var(--cream));
    color: var(--focused-title-text, inherit);
    background-blend-mode: soft-light;
  }
  span {
    margin: auto;
  }
  @media (pointer: coarse) {
    .title {
      background-repeat: repeat-x;
    }
  }
</style>
