<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Glyph from './Glyph.svelte';
  import type { GlyphName } from './glyphs';

  interface Props extends HTMLButtonAttributes {
    glyph: GlyphName;
    label: string;
    help: string;
  }

  const { glyph, label, help, ...attributes }: Props = $props();
</script>

<button type="button" class="bevel" aria-label={label} data-help={help} {...attributes}>
  <Glyph name={glyph} />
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
  button:global([data-pressed]) {
    padding: 1px 0 0 1px;
    box-shadow:
      inset 1px 1px var(--outline),
      inset 2px 2px var(--edge-highlight);
  }
</style>
