<!-- A square or a few, drawn exactly as the field draws them. -->
<script lang="ts">
  import { screen } from '../../../../wimp';
  import type { Look } from '../../rules/look';
  import type { World } from './worlds';
  import { readPalette } from './palette';
  import { tilePicture } from './tile-picture';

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

  // One canvas for them all, as each canvas in the page costs something in every frame.
  function draw(canvas: HTMLCanvasElement): void {
    canvas.width = rows[0].length * pixels;
    canvas.height = rows.length * pixels;
    const pen = canvas.getContext('2d');
    rows.forEach((row, y) =>
      row.forEach((look, x) =>
        pen?.drawImage(tilePicture(look, pixels, palette), x * pixels, y * pixels),
      ),
    );
  }
</script>

<span
  role="img"
  aria-label={label}
  aria-hidden={label ? undefined : true}
  style:grid-template-columns="{(rows[0].length * pixels) / screen.pixelRatio}px"
>
  <canvas {@attach draw}></canvas>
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
