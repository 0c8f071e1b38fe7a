<!-- A pane in which fingers pan and pinch the field alone. A small map shows which part is in view. -->
<script lang="ts">
  import { flushSync, getAbortSignal, type Snippet } from 'svelte';
  import { t } from '../../../../lib/words';
  import { clamp, screen, type Size } from '../../../../wimp';
  import { followPinch, type Pinch } from '../field/pinch';
  import { pinchLimits, type Fit } from '../field/square-size';

  interface Props {
    size: Size;
    fit: Fit;
    /** Room that the field leaves free, after it, for hints and the result. */
    kept: Size;
    onzoom: (side: number) => void;
    children: Snippet;
  }

  const { size, fit, kept, onzoom, children }: Props = $props();
  const mapSide = 56;

  let pane: HTMLElement;
  let content: HTMLElement;
  let scrolled = $state.raw({ x: 0, y: 0 });
  /** While the fingers are down the picture is only stretched, as drawing it again would lag. */
  let stretch: string | undefined = $state();

  const side = $derived(fit.pixels / screen.pixelRatio);
  const whole = $derived({
    width: size.width - fit.spare.width,
    height: size.height - fit.spare.height,
  });
  const mapScale = $derived(mapSide / Math.max(whole.width, whole.height));

  function sideAfter({ scale }: Pinch): number {
    const { least, most } = pinchLimits;
    return clamp(side * scale, Math.max(least, fit.wholeSide), Math.max(most, fit.wholeSide));
  }

  function onmove(pinch: Pinch): void {
    const { left, top } = content.getBoundingClientRect();
    const { from, to } = pinch;
    const scale = sideAfter(pinch) / side;
    const x = (to.x - left - (from.x - left) * scale) / screen.scale;
    const y = (to.y - top - (from.y - top) * scale) / screen.scale;
    stretch = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  function onend(pinch: Pinch): void {
    const { from, to } = pinch;
    const before = content.getBoundingClientRect();
    flushSync(() => {
      stretch = undefined;
      onzoom(sideAfter(pinch));
    });
    const after = content.getBoundingClientRect();
    const grown = after.width / before.width;
    pane.scrollBy(
      (after.left + (from.x - before.left) * grown - to.x) / screen.scale,
      (after.top + (from.y - before.top) * grown - to.y) / screen.scale,
    );
  }

  $effect(() => followPinch(pane, getAbortSignal(), { onmove, onend }));
</script>

<div
  class="pane"
  bind:this={pane}
  style:width="{size.width}px"
  style:height="{size.height}px"
  style:padding="0 {kept.width}px {kept.height}px 0"
  onscroll={() => (scrolled = { x: pane.scrollLeft, y: pane.scrollTop })}
>
  <div class="content" bind:this={content}>
    <div class="stretched" style:transform={stretch}>{@render children()}</div>
  </div>
</div>
{#if fit.spare.width < 0 || fit.spare.height < 0}
  <div
    class="map"
    role="img"
    aria-label={t('The part of the field that is in view')}
    style:width="{whole.width * mapScale}px"
    style:height="{whole.height * mapScale}px"
  >
    <div
      style:translate="{scrolled.x * mapScale}px {scrolled.y * mapScale}px"
      style:width="{Math.min(size.width, whole.width) * mapScale}px"
      style:height="{Math.min(size.height, whole.height) * mapScale}px"
    ></div>
  </div>
{/if}

<style>
  .pane {
    display: flex;
    overflow: auto;
    overscroll-behavior: none;
    scrollbar-width: none;
    touch-action: pan-x pan-y;
  }
  .content {
    flex: none;
    margin: auto;
  }
  .stretched {
    transform-origin: 0 0;
  }
  .map {
    position: absolute;
    inset: 6px 6px auto auto;
    outline: 1px solid var(--mines-glint);
    background: var(--outline);
    overflow: clip;
    opacity: 0.6;
    pointer-events: none;
  }
  .map div {
    border: 2px solid var(--chosen-ring);
    background: var(--field-background);
  }
</style>
