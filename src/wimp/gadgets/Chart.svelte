<!-- A small line chart. Both axes run from 0 to a whole number. -->
<script lang="ts">
  import { formatNumber } from '../../lib/words';
  import type { Point } from '../geometry';

  interface Props {
    /** Up to four, each with a colour and a dash of its own. A lone series has no key. */
    series: readonly { name: string; points: readonly Point[] }[];
    /** What the axes measure. */
    across: string;
    up: string;
    /** Spoken in place of the picture. */
    summary: string;
    help: string;
  }

  const { series, across, up, summary, help }: Props = $props();

  const pens = [
    { colour: 'var(--chart-line-1)' },
    { colour: 'var(--chart-line-2)', dashes: '6 3' },
    { colour: 'var(--chart-line-3)', dashes: '2 3' },
    { colour: 'var(--chart-line-4)', dashes: '9 4 1 4' },
  ];

  function most(axis: keyof Point): number {
    const points = series.flatMap((line) => line.points);
    return Math.ceil(points.reduce((most, point) => Math.max(most, point[axis]), 1));
  }

  const end = $derived({ x: most('x'), y: most('y') });
</script>

<div class="chart" role="img" aria-label={summary} data-help={help}>
  <div class="axis up">
    <span>{formatNumber(end.y)}</span><span class="title">{up}</span><span>0</span>
  </div>
  <div class="well">
    <svg viewBox="0 0 {end.x} {end.y}" preserveAspectRatio="none">
      {#each series as { points }, index (index)}
        <polyline
          points={points.map(({ x, y }) => `${x},${end.y - y}`).join(' ')}
          stroke={pens[index].colour}
          stroke-dasharray={pens[index].dashes}
        />
      {/each}
    </svg>
  </div>
  <div class="axis across">
    <span>0</span><span>{across}</span><span>{formatNumber(end.x)}</span>
  </div>
  {#if series.length > 1}
    <div class="key">
      {#each series as { name }, index (index)}
        <span>
          <svg width="24" height="10">
            <polyline
              points="0,5 24,5"
              stroke={pens[index].colour}
              stroke-dasharray={pens[index].dashes}
            />
          </svg>
          {name}
        </span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--gap);
    contain: inline-size;
    font-size: 13px;
    line-height: 16px;
  }
  .axis {
    display: flex;
    justify-content: space-between;
  }
  .up {
    flex-direction: column;
    align-items: flex-end;
  }
  .title {
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  .across,
  .key {
    grid-column: 2;
  }
  .well {
    height: 88px;
    border: 2px solid;
    border-color: var(--slab-in);
    padding: 5px;
    background: var(--field-background);
  }
  .well svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polyline {
    stroke-linecap: round;
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 12px;
  }
  .key span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
