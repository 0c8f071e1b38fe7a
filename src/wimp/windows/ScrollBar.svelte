<script lang="ts">
  import { t } from '../../lib/words';
  import type { ActionButton } from '../input/buttons';
  import { onDrag, onHold, type PressFollower } from '../input/press';
  import { screen } from '../screen.svelte';
  import { hiddenLength, KEY_STEP, type Extent } from './scrolling';
  import Tool from './Tool.svelte';

  interface Props {
    axis: 'x' | 'y';
    area: HTMLElement;
    extent: Extent;
  }

  const { axis, area, extent }: Props = $props();

  let track: HTMLElement;
  let slider: HTMLElement;

  const ends = $derived(axis === 'x' ? (['left', 'right'] as const) : (['up', 'down'] as const));
  const length = $derived(axis === 'x' ? 'width' : 'height');
  const progress = $derived(extent.scrolled / (hiddenLength(extent) || 1));

  function scrollBy(distance: number): void {
    area.scrollBy(axis === 'x' ? { left: distance } : { top: distance });
  }

  /** Which side of the slider the well was pressed on, fixed at the press. */
  let paging: { press: PointerEvent; side: number } | undefined;

  function page(sense: number, press?: PointerEvent): void {
    if (!press) return;
    const box = screen.boxOf(slider);
    const along = screen.pointOf(press)[axis] - box[axis];
    const side = along < 0 ? -1 : along > box[length] ? 1 : 0;
    if (paging?.press !== press) paging = { press, side };
    if (side === paging.side) scrollBy(sense * side * extent.visible);
  }

  function drag(button: ActionButton): PressFollower {
    const from = { x: area.scrollLeft, y: area.scrollTop };
    const travel = screen.boxOf(track)[length] - screen.boxOf(slider)[length];
    const gearing = {
      x: area.scrollWidth / area.clientWidth,
      y: area.scrollHeight / area.clientHeight,
    };
    gearing[axis] = hiddenLength(extent) / (travel || 1);
    if (button === 'select') gearing[axis === 'x' ? 'y' : 'x'] = 0;
    return { move: ({ x, y }) => area.scrollTo(from.x + x * gearing.x, from.y + y * gearing.y) };
  }
</script>

{#snippet arrow(end: (typeof ends)[number], direction: number)}
  <Tool
    glyph={end}
    label={t(
      '{end, select, left {Scroll left} right {Scroll right} up {Scroll up} other {Scroll down}}',
      { end },
    )}
    tabindex={-1}
    help={t(
      'This is a scroll arrow. {end, select, left {Click SELECT to scroll left, or ADJUST to scroll the other way.} right {Click SELECT to scroll right, or ADJUST to scroll the other way.} up {Click SELECT to scroll up, or ADJUST to scroll the other way.} other {Click SELECT to scroll down, or ADJUST to scroll the other way.}}',
      { end },
    )}
    {@attach onHold((sense) => scrollBy(sense * direction * KEY_STEP))}
  />
{/snippet}

<div class="scroll-bar {axis}" data-furniture>
  {@render arrow(ends[0], -1)}
  <div class="well">
    <div
      class="paging"
      data-help={t(
        'This is a scroll bar. Click SELECT to scroll by a windowful, or ADJUST to scroll the other way.',
      )}
      {@attach onHold(page)}
    ></div>
    <div class="track" bind:this={track}>
      <div style:flex-grow={progress}></div>
      <div
        bind:this={slider}
        class="slider bevel"
        style:flex-basis="{(100 * extent.visible) / (extent.whole || 1)}%"
        role="scrollbar"
        aria-label={axis === 'x' ? t('Horizontal scroll bar') : t('Vertical scroll bar')}
        aria-controls={area.id}
        aria-orientation={axis === 'x' ? 'horizontal' : 'vertical'}
        aria-valuenow={Math.round(100 * progress)}
        tabindex="-1"
        data-help={t(
          'This is the scroll slider. Drag it with SELECT to scroll, or with ADJUST to scroll both ways at once.',
        )}
        {@attach onDrag(drag)}
      ></div>
    </div>
  </div>
  {@render arrow(ends[1], 1)}
</div>

<style>
  .scroll-bar {
    display: flex;
    flex: 1;
    gap: 1px;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    background: var(--outline);
  }
  .y,
  .y .track {
    flex-direction: column;
  }
  .well {
    position: relative;
    flex: 1;
    background: url('../art/mottle.png') var(--scroll-well);
  }
  .paging,
  .paging::after,
  .track {
    position: absolute;
    inset: 0;
  }
  .paging::after {
    content: '';
    margin: auto;
    background: var(--outline);
    box-shadow: 1px 1px var(--edge-groove);
  }
  .x .paging::after {
    inset: 0 4px;
    height: 2px;
  }
  .y .paging::after {
    inset: 4px 0;
    width: 2px;
  }
  .track {
    display: flex;
    inset: 2px;
    pointer-events: none;
  }
  .slider {
    position: relative;
    min-width: calc(var(--tool) - 4px);
    min-height: calc(var(--tool) - 4px);
    border: 1px solid;
    background: var(--speckle) var(--tool-face);
    background-blend-mode: soft-light;
    pointer-events: auto;
  }
  /* The slider is as easy to hit as the whole bar. */
  .slider::after {
    content: '';
    position: absolute;
    inset: -3px;
  }
</style>
