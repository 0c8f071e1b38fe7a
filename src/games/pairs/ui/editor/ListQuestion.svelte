<!-- Asks which sheet, separator or columns of a list to use, and shows what each answer gives. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Dialogue, Note, PopUpField, type DialogueButton } from '../../../../wimp';
  import { columnLetter, type Table } from '../../cardsets/word-lists/table';
  import { wordListOf } from '../../cardsets/word-lists/word-list';
  import type { ListIntake, WaitingList } from './list-intake.svelte';

  const { lists, list }: { lists: ListIntake; list: WaitingList } = $props();
  const mostShown = 5;
  const longestLabel = 18;

  let chosen = $state(0);
  let table: Table = $derived(list.tables[chosen]);
  $effect(() => {
    const sheet = chosen;
    if (!list.workbook || list.tables[sheet].columns.length > 0) return;
    const { workbook } = list;
    void untrack(() => lists.readSheet(workbook, sheet)).then((read) => {
      if (read && sheet === chosen) table = read;
    });
  });
  let first = $derived(table.columns[0]);
  let second = $derived(table.columns.at(1));
  const columns = $derived(second === undefined ? [first] : [first, second]);
  const { entries } = $derived(wordListOf(table, columns));

  const options = $derived(
    table.columns.map((column) => {
      const sample = [table.header, ...table.body].map((row) => row?.cells[column]).find(Boolean);
      const start = [...(sample ?? '')].slice(0, longestLabel).join('');
      const label = t('{column}: {start}', { column: columnLetter(column), start });
      return { value: column, label };
    }),
  );

  const buttons: DialogueButton[] = $derived([
    {
      label: t('Cancel'),
      help: t('Click to go back to the editor without this list.'),
      cancels: true,
      action() {
        lists.dismiss(list);
        return false;
      },
    },
    {
      label: t('Use these'),
      help: t('Click to put these pairs in the set.'),
      shaded:
        table.columns.length === 0
          ? t('There are no words in that list.')
          : first === second
            ? t('Both sides are the same column.')
            : undefined,
      action() {
        lists.accept(list, table, columns);
        return false;
      },
    },
  ]);
</script>

<Dialogue {buttons}>
  {#if list.tables.length > 1}
    {const isWorkbook = $derived(list.differBy === 'sheet')}
    <Note>
      {isWorkbook
        ? t('This file has several sheets. Which one has the list?')
        : t('These rows can be divided in two ways. What comes between the sides?')}
    </Note>
    <PopUpField
      label={isWorkbook ? t('Sheet', {}, 'of a spreadsheet') : t('Separator')}
      help={t('This chooses how the list is read. Its first pairs are shown below.')}
      width={200}
      options={list.tables.map(({ name }, value) => ({ value, label: name }))}
      bind:value={chosen}
    />
  {/if}
  {#if table.columns.length > 2}
    <Note>{t('This list has more than two columns. Which two make the pairs?')}</Note>
    <PopUpField
      label={t('First side')}
      help={t('This column gives one card of each pair.')}
      width={200}
      {options}
      bind:value={first}
    />
    <PopUpField
      label={t('Second side')}
      help={t('This column gives the card that matches it.')}
      width={200}
      options={[...options, { value: undefined, label: t('The same as the first') }]}
      bind:value={second}
    />
  {/if}
  <table>
    <caption>
      {t('{count, plural, one {That makes # pair.} other {That makes # pairs.}}', {
        count: entries.length,
      })}
    </caption>
    <tbody>
      {#each entries.slice(0, mostShown) as [one, other = one], index (index)}
        <tr><td dir="auto">{one}</td><td dir="auto">{other}</td></tr>
      {/each}
    </tbody>
  </table>
</Dialogue>

<style>
  table {
    width: 100%;
    border-spacing: 0 var(--gap);
    table-layout: fixed;
  }
  caption {
    padding-top: 8px;
    font-weight: bold;
    text-align: start;
  }
  td {
    border: 1px solid var(--edge-shadow);
    padding: 6px;
    background: var(--field-background);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
