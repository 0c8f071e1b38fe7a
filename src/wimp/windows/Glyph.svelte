<script lang="ts">
  import { GLYPHS, type GlyphName } from './glyphs';

  const { name }: { name: GlyphName } = $props();
</script>

<svg viewBox="0 0 18 18" aria-hidden="true">
  {#each GLYPHS[name] as { face, dark, light } (light)}
    <path class="face" d={face} />
    <path class="light" d={light} />
    <path class="dark" d={dark} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--glyph, 18px);
    height: var(--glyph, 18px);
    fill: none;
    stroke-width: var(--glyph-line, 1);
    pointer-events: none;
  }
  .face {
    fill: var(--glyph-face, var(--tool-face));
  }
  .light {
    stroke: var(--glyph-light, var(--edge-highlight));
  }
  .dark {
    stroke: var(--glyph-dark, var(--edge-deep-shadow));
  }
  :global([data-pressed]) > svg .face {
    fill: var(--tool-pressed);
  }
  @media (pointer: coarse) {
    svg {
      --glyph: 28px;
    }
  }
</style>
