<!-- A canvas draws the field. Over it, a transparent grid takes the pointer and the focus. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { screen } from '../../../wimp';
  import { allSquares, type Point } from '../rules/grid';
  import { keyGesture } from './field-keys';
  import { FieldPainter } from './field-painter';
  import { followPointer } from './field-pointer';
  import type { FieldView } from './field-view';
  import { cellOf, placeOf, squareNamer } from './grid-cells';

  interface Props {
    view: FieldView;
    /** The side of a square, in whole device pixels. */
    pixels: number;
  }

  const { view, pixels }: Props = $props();
  const { width, height } = $derived(view.grid);
  const side = $derived(pixels / screen.pixelRatio);

  let canvas: HTMLCanvasElement;
  let grid: HTMLElement;
  let cursor: Point = { x: 0, y: 0 };
  let tabStop: HTMLElement | undefined;
  /** A mouse player who presses F2 does not want a cursor on the field. */
  let pointing = $state(false);
  /** Where a long press has taken hold, until the finger lifts. */
  let held: Point | undefined = $state.raw();

  export function focus(): void {
    tabStop?.focus({ preventScroll: pointing });
  }

  /** Only the cursor's square is a tab stop. No other square is touched, whatever the size. */
  function moveCursor(to: Point): void {
    tabStop?.setAttribute('tabindex', '-1');
    cursor = to;
    tabStop = cellOf(grid, cursor);
    tabStop.setAttribute('tabindex', '0');
  }

  $effect(() => moveCursor(cursor.x < width && cursor.y < height ? cursor : { x: 0, y: 0 }));

  $effect(() => {
    const painter = new FieldPainter(canvas, view, pixels);
    view.watch(getAbortSignal(), (squares) => painter.paint(squares));
    // A phone that is short of memory empties the canvas of a tab in the background.
    canvas.addEventListener('contextrestored', () => painter.paintAfresh(), {
      signal: getAbortSignal(),
    });
  });

  $effect(() => {
    const shown = view;
    const signal = getAbortSignal();
    const rename = squareNamer(grid, shown, signal);
    rename(allSquares(shown.grid));
    shown.watch(signal, rename);
    followPointer(grid, shown.grid, signal, (input) => {
      if (input.type === 'hold') held = input;
      shown.take(input);
    });
  });

  function keyPressed(event: KeyboardEvent): void {
    const gesture = keyGesture(event, cursor, view.grid);
    if (!gesture) return;
    event.preventDefault();
    pointing = false;
    view.take({ ...gesture, time: event.timeStamp });
    const cell = cellOf(grid, gesture);
    cell.focus({ preventScroll: true });
    cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function focusArrived({ target }: FocusEvent): void {
    const place = placeOf(grid, target);
    if (place) moveCursor(place);
  }

  /** Screen readers and switches click without a pointer. */
  function clicked({ detail, target, timeStamp }: MouseEvent): void {
    const place = detail === 0 && placeOf(grid, target);
    if (place) view.take({ type: 'key', key: 'open', ...place, time: timeStamp });
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Tab' && (pointing = false)} />

<div class="field" style:width="{width * side}px" style:height="{height * side}px">
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  <!-- svelte-ignore a11y_interactive_supports_focus (its cells take the focus) -->
  <div
    bind:this={grid}
    class={['grid', { pointing }]}
    role="grid"
    aria-label="Minefield"
    data-takes="adjust long-press"
    data-help="Click SELECT to open a square, or ADJUST to flag it. Click a number whose flags are all placed to open its neighbours. By touch, tap to open and hold to flag. By keys, arrows move, Space opens and F flags."
    onkeydown={keyPressed}
    onfocusin={focusArrived}
    onclick={clicked}
    onpointerdown={() => (pointing = true)}
    onpointerup={() => (held = undefined)}
    onpointercancel={() => (held = undefined)}
  >
    {#each { length: height }, y (y)}
      <div role="row">
        {#each { length: width }, x (x)}
          <div role="gridcell" tabindex="-1" aria-label="covered"></div>
        {/each}
      </div>
    {/each}
  </div>
  {#if held}
    <div
      class="hold"
      style:left="{(Math.floor(held.x) + 0.5) * side}px"
      style:top="{(Math.floor(held.y) + 0.5) * side}px"
    ></div>
  {/if}
</div>

<style>
  .field {
    position: relative;
    contain: strict;
  }

  canvas,
  .grid {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  canvas {
    image-rendering: pixelated;
  }

  .grid {
    display: grid;
    grid-auto-rows: 1fr;
  }

  [role='row'] {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  .pointing [role='gridcell'] {
    outline: none;
  }

  /* Wide enough to be seen around a thumb. */
  .hold {
    position: absolute;
    width: 96px;
    height: 96px;
    border: 5px solid var(--red);
    border-radius: 50%;
    outline: 2px solid var(--white);
    translate: -50% -50%;
    pointer-events: none;
  }
</style>
