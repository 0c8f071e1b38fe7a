<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    value: string | number;
    /** Without it, the field takes the room that is left in its row. */
    width?: number;
  }

  const { value, width, ...attributes }: Props = $props();
</script>

<div class={{ stretches: !width }} style:width={width && `${width}px`} {...attributes}>
  {value}
</div>

<style>
  div {
    flex: none;
    max-width: 100%;
    height: var(--gadget);
    border: 2px solid;
    border-color: var(--slab-in);
    padding: 0 3px;
    overflow: hidden;
    background: var(--window-face);
    line-height: calc(var(--gadget) - 4px);
    text-align: center;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .stretches {
    flex: 1;
  }
</style>
