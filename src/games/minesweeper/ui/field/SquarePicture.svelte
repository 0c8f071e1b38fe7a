<!-- A square or a few, drawn exactly as the field draws them. -->
<script lang="ts">
  import { screen } from '../../../../wimp';
  import type { Look } from '../../rules/look';
  import type { World } from './worlds';
  import { readPalette } from './palette';
  import { drawTile } from './square-art';
  import { TilePen } from './tile-pen';

  interface Props {
    rows: readonly (readonly Look[])[];
    /** Without it, the picture is only decoration. */
    label?: string;
    side?: number;
    world?: World;
  }

  const { rows, label, side = 24, world }: Props = $props();
  const pixels = $derived(Math.round(side * screen.pixelRatio));

  const palette = $derived(readPalette(world));

  function draw(canvas: HTMLCanvasElement, look: Look): void {
    canvas.width = canvas.height = pixels;
    const context = canvas.getContext('2d');
    if (context) drawTile(new TilePen(context, pixels, palette), look);
  }
</script>

<span
  role="img"
  aria-label={label}
  aria-hidden={label ? undefined : true}
  style:grid-template-columns="repeat({rows[0].length}, {pixels / screen.pixelRatio}px)"
>
  {#each rows.flat() as look, place (place)}
    <canvas {@attach (canvas) => draw(canvas, look)}></canvas>
  {/each}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    vertical-align: middle;
  }
  canvas {
    width: 100%;
  }
</style>
