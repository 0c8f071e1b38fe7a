<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { formatPercent, t } from '../../../../lib/words';
  import { Button, Chart, Note, PopUpField, Table } from '../../../../wimp';
  import type { Tally } from '../../rules/records';
  import { LiveRecords } from '../../store/live-records.svelte';
  import { inSeconds } from '../words/figure-words';
  import { levelTitles } from '../words/table-titles';
  import RecordsPanel from './RecordsPanel.svelte';

  interface Props {
    view: LiveRecords<Tally>;
    /** The `kind/level` whose chart comes first. */
    level: string;
    onreset: () => void;
  }

  const { view, level, onreset }: Props = $props();
  $effect(() => untrack(() => view).follow(getAbortSignal()));

  const played = $derived(
    [...levelTitles()].flatMap(([id, title]) => {
      const tally = view.records.get(id);
      return tally?.played ? [{ id, title, ...tally }] : [];
    }),
  );
  const charted = $derived(played.filter(({ times }) => times.length > 0));
  let wanted = $derived(level);
  const chart = $derived(charted.find(({ id }) => id === wanted) ?? charted.at(0));
</script>

<RecordsPanel>
  {#if played.length > 0}
    <Table
      label={t('Games by level')}
      help={t(
        'A game that you give up counts as played, and ends a streak. A streak is wins in a row.',
      )}
      headings={[t('Level'), t('Played'), t('Won'), t('Streak'), t('Best streak')]}
      rows={played.map((row) => [
        row.title,
        row.played,
        formatPercent(row.won / row.played),
        row.streak,
        row.longestStreak,
      ])}
    />
  {:else}
    <Note>{t('No games have been played yet.')}</Note>
  {/if}
  {#if chart}
    {const { title, times } = $derived(chart)}
    {const points = $derived(times.map((time, win) => ({ x: win + 1, y: time / 1000 })))}
    <PopUpField
      label={t('Times of')}
      help={t('This is the level whose times are in the chart.')}
      width={200}
      options={charted.map(({ id, title }) => ({ value: id, label: title }))}
      bind:value={() => chart.id, (id) => (wanted = id)}
    />
    <Chart
      series={[{ name: title, points: [points[0], ...points] }]}
      across={t('Latest wins')}
      up={t('Seconds')}
      summary={t('Your latest wins at {title}, from {first} seconds to {last}', {
        title,
        first: inSeconds(times[0]),
        last: inSeconds(times[times.length - 1]),
      })}
      help={t('These are the times of your last hundred wins, the oldest on the left.')}
    />
  {/if}
  {#snippet buttons()}
    <Button
      label={t('Reset statistics')}
      help={t('Click to forget these figures. It asks first, and best times stay.')}
      shaded={played.length > 0 ? undefined : t('There is nothing to forget.')}
      onpress={onreset}
    />
  {/snippet}
</RecordsPanel>
