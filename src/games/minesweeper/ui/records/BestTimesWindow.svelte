<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { formatDate, t } from '../../../../lib/words';
  import { Button, Note, PopUpField, Table } from '../../../../wimp';
  import { tableId, type BestTime, type BestTimes, type TableName } from '../../rules/records';
  import { LiveRecords } from '../../store/live-records.svelte';
  import { inSeconds, rateOf } from '../words/figure-words';
  import { shownName } from '../words/player-name';
  import { byLevel } from '../words/table-titles';
  import PlayButton from './PlayButton.svelte';
  import RecordsPanel from './RecordsPanel.svelte';

  interface Props {
    view: LiveRecords<BestTimes>;
    /** The table of the game on show, and that game's own entry. */
    current: () => { table?: TableName; time?: string };
    titleOf: (table: TableName) => string;
    onwatch: (time: BestTime) => void;
    onreset: (table: BestTimes) => void;
  }

  const { view, current, titleOf, onwatch, onreset }: Props = $props();
  $effect(() => untrack(() => view).follow(getAbortSignal()));

  const filled = $derived([...view.records.values()].filter(({ times }) => times.length > 0));
  const playedFor = $derived(current().table);
  const currentTable = $derived(playedFor && tableId(playedFor));
  // The table being played for is offered even while empty, so that another is not taken for it.
  const tables = $derived(
    playedFor && filled.length > 0 && !filled.some((table) => tableId(table) === currentTable)
      ? [...filled, { ...playedFor, times: [] }].sort(byLevel)
      : filled.toSorted(byLevel),
  );
  let wanted = $derived(currentTable);
  const table = $derived(tables.find((table) => tableId(table) === wanted) ?? tables.at(0));
  const day = { day: 'numeric', month: 'numeric', year: '2-digit' } as const;
</script>

<RecordsPanel>
  {#if table}
    <PopUpField
      label={t('Level', {}, 'difficulty')}
      help={t('Each level has its own table, as has each choice that changes the game.')}
      width={236}
      options={tables.map((table) => ({ value: tableId(table), label: titleOf(table) }))}
      bind:value={() => tableId(table), (id) => (wanted = id)}
    />
    {#if table.times.length === 0}<Note>{t('This table has no times yet.')}</Note>{:else}
      <Table
        label={titleOf(table)}
        help={t(
          'These are the ten best times, in seconds. 3BV/s is speed, allowing for how hard the board was.',
        )}
        headings={[t('Name'), t('Time'), t('3BV/s'), t('Date'), t('Watch', {}, 'watch a replay')]}
        rows={table.times.map(({ name, milliseconds, bbbv, date, paused }, place) => [
          `${place + 1}. ${shownName(name)}`,
          `${paused ? '* ' : ''}${inSeconds(milliseconds)}`,
          rateOf(bbbv, milliseconds),
          formatDate(date, day),
        ])}
        current={table.times.findIndex(({ id }) => id === current().time)}
      >
        {#snippet button(row)}
          <PlayButton
            sign="play"
            label={t('Watch time {place}', { place: row + 1 }, 'watch a replay')}
            help={t('Click to watch this game again.')}
            onpress={() => onwatch(table.times[row])}
          />
        {/snippet}
      </Table>{/if}
    {#if table.times.some(({ paused }) => paused)}<Note>{t('* This game was paused.')}</Note>{/if}
  {:else}
    <Note>{t('There are no best times yet. Win a game at any level but User defined.')}</Note>
  {/if}
  {#snippet buttons()}
    <Button
      label={t('Reset times')}
      help={t('Click to forget best times. It asks first.')}
      shaded={table ? undefined : t('There are no times to forget.')}
      onpress={() => table && onreset(table)}
    />
  {/snippet}
</RecordsPanel>
