<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Glyph from './Glyph.svelte';
  import type { GlyphName } from './glyphs';
  import { passOn } from '../gadgets/pass-on.svelte';

  interface Props extends HTMLButtonAttributes {
    glyph: GlyphName;
    label: string;
    help: string;
  }

  const { glyph, label, help, ...attributes }: Props = $props();
</script>

<button
  type="button"
  class="bevel"
  aria-label={label}
  data-help={help}
  {@attach passOn(attributes)}
>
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
    background: var(--grey-2);
  }
  button:global([data-pressed]) {
    padding: 1px 0 0 1px;
    box-shadow:
      inset 1px 1px var(--black),
      inset 2px 2px var(--white);
  }
</style>
