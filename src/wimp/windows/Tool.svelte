<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Glyph from './Glyph.svelte';
  import type { GlyphName } from './glyphs';

  interface Props extends HTMLButtonAttributes {
    glyph?: GlyphName;
    /** The address of an icon, in place of a glyph. */
    picture?: string;
    label: string;
    help: string;
  }

  const { glyph, picture, label, help, ...attributes }: Props = $props();
</script>

<button type="button" class="bevel" aria-label={label} data-help={help} {...attributes}>
  {#if glyph}<Glyph name={glyph} />{:else}<img
      src={picture}
      alt=""
      width="30"
      height="30"
      draggable="false"
    />{/if}
</button>

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--tool);
    height: var(--tool);
    background: var(--tool-face);
  }
  img {
    max-width: 80%;
    max-height: 80%;
  }
  button:global([data-pressed]) {
    padding: 1px 0 0 1px;
    box-shadow:
      inset 1px 1px var(--outline),
      inset 2px 2px var(--edge-highlight);
  }
</style>
