<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { Button, Chart, Note, PopUpField, Table } from '../../../../wimp';
  import type { Tally } from '../../rules/records';
  import { inSeconds, perCent } from './figure-words';
  import RecordsPanel from './RecordsPanel.svelte';
  import type { LiveRecords } from './live-records.svelte';
  import { levelTitles } from './table-titles';

  interface Props {
    view: LiveRecords<Tally>;
    /** The `kind/level` whose chart comes first. */
    level: string;
    onreset: () => void;
  }

  const { view, level, onreset }: Props = $props();
  $effect(() => untrack(() => view).follow(getAbortSignal()));

  const played = $derived(
    [...levelTitles].flatMap(([id, title]) => {
      const tally = view.records.get(id);
      return tally ? [{ id, title, ...tally }] : [];
    }),
  );
  const charted = $derived(played.filter(({ times }) => times.length > 0));
  let wanted = $derived(level);
  const chart = $derived(charted.find(({ id }) => id === wanted) ?? charted.at(0));
</script>

<RecordsPanel>
  {#if played.length > 0}
    <Table
      label="Games by level"
      help="A game that you give up counts as played, and ends a streak. A streak is wins in a row."
      headings={['Level', 'Played', 'Won', 'Streak', 'Best streak']}
      rows={played.map((row) => [
        row.title,
        row.played,
        perCent(row.won / row.played),
        row.streak,
        row.longestStreak,
      ])}
    />
  {:else}
    <Note>No games have been played yet.</Note>
  {/if}
  {#if chart}
    {const { title, times } = $derived(chart)}
    {const points = $derived(times.map((time, win) => ({ x: win + 1, y: time / 1000 })))}
    <PopUpField
      label="Times of"
      help="This is the level whose times are in the chart."
      width={200}
      options={charted.map(({ id, title }) => ({ value: id, label: title }))}
      bind:value={() => chart.id, (id) => (wanted = id)}
    />
    <Chart
      series={[{ name: title, points: [points[0], ...points] }]}
      across="Latest wins"
      up="Seconds"
      summary="Your latest wins at {title}, from {inSeconds(times[0])} seconds to {inSeconds(
        times[times.length - 1],
      )}"
      help="These are the times of your last hundred wins, the oldest on the left."
    />
  {/if}
  {#snippet buttons()}
    <Button
      label="Reset statistics"
      help="Click to forget these figures. It asks first, and best times stay."
      shaded={played.length > 0 ? undefined : 'there is nothing to forget.'}
      onpress={onreset}
    />
  {/snippet}
</RecordsPanel>
