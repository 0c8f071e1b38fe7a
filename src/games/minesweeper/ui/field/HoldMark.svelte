<!-- Shows a long press beyond the finger that hides it: a ring, and the square as it now is. -->
<script lang="ts">
  import { clamp } from '../../../../wimp';
  import type { Point } from '../../rules/grid';
  import type { FieldView } from './field-view';
  import SquarePicture from './SquarePicture.svelte';

  const { view, at, side }: { view: FieldView; at: Point; side: number } = $props();
  const [reach, copySide] = [80, 44];
  const { width } = $derived(view.grid);
  const [column, row] = $derived([Math.floor(at.x), Math.floor(at.y)]);
  const [x, y] = $derived([(column + 0.5) * side, (row + 0.5) * side]);
  // Above the finger, or at the top of the field beside it.
  const copy = $derived(
    y > reach + copySide / 2
      ? { x: clamp(x, copySide / 2, width * side - copySide / 2), y: y - reach }
      : { x: x + (column < width / 2 ? reach : -reach), y: Math.max(y, copySide / 2) },
  );
</script>

<div class="ring" style:left="{x}px" style:top="{y}px"></div>
<div class="copy" style:left="{copy.x}px" style:top="{copy.y}px">
  <SquarePicture rows={[[view.lookOf(row * width + column)]]} side={copySide} world={view.world} />
</div>

<style>
  div {
    position: absolute;
    display: flex;
    border: 4px solid var(--mines-long-press);
    outline: 2px solid var(--mines-glint);
    translate: -50% -50%;
    pointer-events: none;
  }
  .ring {
    width: 96px;
    height: 96px;
    border-radius: 50%;
  }
</style>
