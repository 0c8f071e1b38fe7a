<script lang="ts">
  import type { Snippet } from 'svelte';
  import { helpFor, type Explained } from './gadget';

  interface Props extends Explained {
    caption: string;
    /** The id of the input that a click on the caption goes to. */
    control?: string;
    children: Snippet;
  }

  const { caption, control, help, shaded, children }: Props = $props();
</script>

<div class="field" data-help={helpFor({ help, shaded })['data-help']}>
  {#if caption && control}
    <label
      class="caption"
      for={control}
      aria-hidden="true"
      aria-disabled={shaded ? true : undefined}
    >
      {caption}
    </label>
  {:else if caption}
    <span class="caption" aria-hidden="true" aria-disabled={shaded ? true : undefined}>
      {caption}
    </span>
  {/if}
  <div class="controls">{@render children()}</div>
</div>

<style>
  .field,
  .controls {
    display: flex;
    align-items: center;
    gap: var(--gap);
    min-width: 0;
  }
  .controls {
    grid-column: 2;
    flex: 1;
    flex-wrap: wrap;
  }
  .caption {
    align-self: center;
    text-align: right;
  }
  :global(.fields) > .field {
    display: contents;
  }
  @supports (grid-template-columns: subgrid) {
    :global(.fields) > .field {
      display: grid;
      grid-template-columns: subgrid;
    }
  }
  @media (pointer: coarse), (max-width: 400px) {
    :global(.fields:not(.keeps-columns)) > .field {
      display: flex;
      flex-direction: column;
      align-items: stretch;
      gap: 0;
    }
    :global(.fields:not(.keeps-columns)) > .field > .caption {
      align-self: auto;
      text-align: left;
    }
  }
</style>
