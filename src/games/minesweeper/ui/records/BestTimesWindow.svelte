<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { Button, Note, PopUpField, Table } from '../../../../wimp';
  import { tableId, type BestTime, type BestTimes } from '../../rules/records';
  import PlayButton from '../replays/PlayButton.svelte';
  import { inSeconds, rateOf } from './figure-words';
  import RecordsPanel from './RecordsPanel.svelte';
  import type { LiveRecords } from './live-records.svelte';
  import { byLevel, tableTitle } from './table-titles';

  interface Props {
    view: LiveRecords<BestTimes>;
    /** The table of the game on show, and that game's own entry. */
    current: () => { table?: string; time?: string };
    onwatch: (time: BestTime) => void;
    onreset: (table: BestTimes) => void;
  }

  const { view, current, onwatch, onreset }: Props = $props();
  $effect(() => untrack(() => view).follow(getAbortSignal()));

  const tables = $derived(
    [...view.records.values()].filter(({ times }) => times.length > 0).sort(byLevel),
  );
  const currentTable = $derived(current().table);
  let wanted = $derived(currentTable);
  const table = $derived(tables.find((table) => tableId(table) === wanted) ?? tables.at(0));
  const day = new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'numeric',
    year: '2-digit',
  });
</script>

<RecordsPanel>
  {#if table}
    <PopUpField
      label="Level"
      help="Each level has its own table, as has each choice that changes the game."
      width={236}
      options={tables.map((table) => ({ value: tableId(table), label: tableTitle(table) }))}
      bind:value={() => tableId(table), (id) => (wanted = id)}
    />
    <Table
      label={tableTitle(table)}
      help="These are the ten best times, in seconds. 3BV/s is speed, allowing for how hard the board was."
      headings={['Name', 'Time', '3BV/s', 'Date', 'Watch']}
      rows={table.times.map(({ name, milliseconds, bbbv, date, paused }, place) => [
        `${place + 1}. ${name}`,
        `${paused ? '* ' : ''}${inSeconds(milliseconds)}`,
        rateOf(bbbv, milliseconds),
        day.format(date),
      ])}
      current={table.times.findIndex(({ id }) => id === current().time)}
    >
      {#snippet button(row)}
        <PlayButton
          sign="play"
          label="Watch time {row + 1}"
          help="Click to watch this game again."
          onpress={() => onwatch(table.times[row])}
        />
      {/snippet}
    </Table>
    {#if table.times.some(({ paused }) => paused)}<Note>* This game was paused.</Note>{/if}
  {:else}
    <Note>There are no best times yet. Win a game at any level but User defined.</Note>
  {/if}
  {#snippet buttons()}
    <Button
      label="Reset times"
      help="Click to forget best times. It asks first."
      shaded={table ? undefined : 'there are no times to forget.'}
      onpress={() => table && onreset(table)}
    />
  {/snippet}
</RecordsPanel>
