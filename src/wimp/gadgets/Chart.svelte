<!-- A chart of lines and dots. It counts something across, and measures something up. -->
<script lang="ts">
  import { formatNumber } from '../../lib/words';
  import type { Point } from '../geometry';
  import { countingAxis, roundAxis, type Axis } from './axis';

  interface Props {
    /** Up to four, each with a colour and a dash of its own. A lone series has no key. */
    series: readonly { name: string; points: readonly Point[]; asDots?: boolean }[];
    /** What the axes measure. */
    across: string;
    up: string;
    /** Of the plot, in pixels. */
    height?: number;
    /** Spoken in place of the picture. */
    summary: string;
    help: string;
  }

  const { series, across, up, height = 96, summary, help }: Props = $props();

  const pens = [
    { colour: 'var(--chart-line-1)' },
    { colour: 'var(--chart-line-2)', dashes: '6 3' },
    { colour: 'var(--chart-line-3)', dashes: '2 3' },
    { colour: 'var(--chart-line-4)', dashes: '9 4 1 4' },
  ];

  const hasDots = $derived(series.some(({ asDots }) => asDots));
  const along = (axis: keyof Point): number[] =>
    series.flatMap(({ points }) => points.map((point) => point[axis]));
  const x = $derived(countingAxis(along('x'), hasDots ? 0.5 : 0));
  const y = $derived(roundAxis(along('y')));

  const percent = ({ from, to }: Axis, value: number): number =>
    Math.round((10_000 * (value - from)) / (to - from)) / 100;
  const placed = (point: Point): string => `${percent(x, point.x)},${100 - percent(y, point.y)}`;
  /** A line among dots needs no dashes to tell it from them. */
  const dashesOf = (index: number): string | undefined =>
    hasDots ? undefined : pens[index].dashes;
  /** Dots shrink as they crowd, from 12 pixels to 2. */
  const dotSize = (count: number): number => Math.max(2, 12 / count ** 0.22);
</script>

<div class="chart" role="img" aria-label={summary} data-help={help}>
  <span class="title up">{up}</span>
  <div class="ticks up">
    {#each y.ticks as tick (tick)}<span>{formatNumber(tick)}</span>{/each}
  </div>
  <div class="well" style:height="{height}px">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="rules" d={y.ticks.map((tick) => `M0,${100 - percent(y, tick)}H100`).join('')} />
      <path class="rules" d={x.ticks.map((tick) => `M${percent(x, tick)},0V100`).join('')} />
      {#each series as { points, asDots }, index (index)}
        {#if asDots}
          <path
            d={points.map((point) => `M${placed(point)}h0.001`).join('')}
            stroke={pens[index].colour}
            stroke-width={dotSize(points.length)}
            opacity={series.length > 1 ? 0.6 : 1}
          />
        {:else}
          <polyline
            points={points.map(placed).join(' ')}
            stroke={pens[index].colour}
            stroke-dasharray={dashesOf(index)}
          />
        {/if}
      {/each}
    </svg>
  </div>
  <div class="ticks across">
    {#each x.ticks as tick (tick)}
      {const place = $derived(percent(x, tick))}
      <span style:left="{place}%" style:translate={place > 94 ? 'calc(7px - 100%)' : '-50%'}>
        {formatNumber(tick)}
      </span>
    {/each}
  </div>
  <span class="title across">{across}</span>
  {#if series.length > 1}
    <div class="key">
      {#each series as { name, asDots }, index (index)}
        <span>
          <svg width={asDots ? 10 : 24} height="10" aria-hidden="true">
            {#if asDots}
              <circle cx="5" cy="5" r="3" fill={pens[index].colour} opacity="0.6" />
            {:else}
              <polyline
                points="0,5 24,5"
                stroke={pens[index].colour}
                stroke-dasharray={dashesOf(index)}
              />
            {/if}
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
    grid-template-columns: auto auto minmax(0, 1fr);
    column-gap: 3px;
    contain: inline-size;
    font-size: 13px;
    line-height: 16px;
  }
  .title {
    text-align: center;
  }
  .title.up {
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  /* The well's edge is half a line deep, so evenly spread labels are level with their rules. */
  .ticks.up {
    display: flex;
    flex-direction: column-reverse;
    align-items: flex-end;
    justify-content: space-between;
  }
  .ticks.across {
    position: relative;
    height: 16px;
    margin: 1px 8px 0;
  }
  .ticks.across span {
    position: absolute;
    white-space: nowrap;
  }
  .across,
  .key {
    grid-column: 3;
  }
  .well {
    border: 2px solid;
    border-color: var(--slab-in);
    padding: 6px;
    background: var(--field-background);
  }
  .well svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path,
  polyline {
    stroke-linecap: round;
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke-width: 2;
  }
  .rules {
    stroke: var(--text);
    stroke-opacity: 0.16;
    shape-rendering: crispEdges;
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
