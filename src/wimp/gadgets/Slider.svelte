<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { onDrag, type PressFollower } from '../input/press';
  import { screen } from '../screen.svelte';
  import { helpFor, type Explained } from './gadget';
  import { stepped, steppedByKey, type Range } from './range';

  interface Props extends Explained, Range, HTMLAttributes<HTMLElement> {
    label: string;
    value: number;
  }

  let {
    label,
    help,
    shaded,
    value = $bindable(),
    min,
    max,
    step = 1,
    ...attributes
  }: Props = $props();

  /** How far a finger may stray and still be tapping. */
  const tapSlop = 8;

  let track: HTMLElement;

  function slideTo(event: PointerEvent): void {
    const { x, width } = screen.boxOf(track);
    const along = (screen.pointOf(event).x - x) / width;
    value = stepped(min, Math.round((along * (max - min)) / step), { min, max, step });
  }

  function drag(press: PointerEvent): PressFollower {
    // A finger may be starting to scroll, so it slides only once it goes sideways, or if it taps.
    let isSliding = press.pointerType !== 'touch';
    if (isSliding) slideTo(press);
    return {
      move({ x, y }, event) {
        isSliding ||= Math.abs(x) > Math.max(tapSlop, Math.abs(y));
        if (isSliding) slideTo(event);
      },
      end(release) {
        if (isSliding || !release) return;
        if (Math.abs(release.clientY - press.clientY) <= tapSlop) slideTo(release);
      },
    };
  }

  function keyPressed(event: KeyboardEvent): void {
    if (!shaded) value = steppedByKey(event, value, { min, max, step });
  }
</script>

<div
  class="slider"
  role="slider"
  tabindex="0"
  aria-label={label}
  aria-valuenow={value}
  aria-valuemin={min}
  aria-valuemax={max}
  {...helpFor({ help, shaded })}
  {...attributes}
  onkeydown={keyPressed}
  {@attach onDrag((_, press) => drag(press), 'pan-y pinch-zoom')}
>
  <div class="track" bind:this={track}>
    <div class="fill" style:width="{(100 * (value - min)) / (max - min || 1)}%"></div>
  </div>
</div>

<style>
  .slider {
    flex: 1;
    min-width: 112px;
    height: 20px;
    border: 2px solid;
    border-color: var(--slab-in);
    padding: 4px;
    background: var(--window-face);
  }
  .track {
    height: 100%;
    background: var(--field-background);
  }
  .fill {
    height: 100%;
    background: var(--slider-bar);
  }
  .slider[aria-disabled] .fill {
    background: var(--divider);
  }
  @media (pointer: coarse) {
    .slider {
      height: var(--gadget);
      padding: 10px;
    }
  }
</style>
