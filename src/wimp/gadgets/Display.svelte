<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    value: string | number;
    /** It grows by half for a long value. Without it, the field takes the room that is left in its row. */
    width?: number;
  }

  const { value, width, ...attributes }: Props = $props();
</script>

<div class={{ stretches: !width }} style:--width={width && `${width}px`} {...attributes}>
  <span class="two-lines">{value}</span>
</div>

<style>
  div {
    display: grid;
    flex: none;
    align-items: center;
    width: fit-content;
    min-width: var(--width, 0);
    max-width: calc(1.5 * var(--width));
    min-height: var(--gadget);
    border: 2px solid;
    border-color: var(--slab-in);
    padding: 0 3px;
    background: var(--window-face);
  }
  .stretches {
    flex: 1;
  }
  span {
    line-height: 18px;
    text-align: center;
    white-space: pre-wrap;
  }
</style>
