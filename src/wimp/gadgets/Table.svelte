<!-- A read-only table in a sunken well. The first cell of a row is its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepFitted } from '../../platform/keep-fitted';

  interface Props {
    /** Spoken, not shown. */
    label: string;
    help: string;
    headings: readonly string[];
    rows: readonly (readonly (string | number)[])[];
    /** The index of a row to pick out, such as a new record. */
    current?: number;
    /** Ends each row, under the last heading, which is only spoken. */
    button?: Snippet<[row: number]>;
  }

  const { label, help, headings, rows, current, button }: Props = $props();

  /** The type shrinks a little to keep the rows' headings whole. If that fails, they break. */
  function fitWords(table: HTMLElement): void {
    const { style } = table;
    const letBreak = (): void => {
      style.fontSize = style.overflowWrap = '';
    };
    letBreak();
    const room = table.offsetWidth;
    style.overflowWrap = 'normal';
    for (const percent of [100, 93, 86, 80]) {
      style.fontSize = `${percent}%`;
      if (table.offsetWidth <= room) return;
    }
    letBreak();
  }
</script>

<table
  aria-label={label}
  data-help={help}
  {@attach (table) => keepFitted(table, () => fitWords(table))}
>
  <thead>
    <tr>
      {#each headings as heading, column (column)}<th scope="col">
          <span class={{ 'spoken-only': button && column === headings.length - 1 }}>{heading}</span>
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [heading, ...cells], row (row)}
      <tr aria-current={row === current || undefined}>
        <th scope="row">{heading}</th>
        {#each cells as cell, column (column)}<td>{cell}</td>{/each}
        {#if button}<td class="button">{@render button(row)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border: 2px solid;
    border-color: var(--slab-in);
    border-spacing: 0;
    overflow-wrap: anywhere;
    background: var(--field-background);
  }
  th,
  td {
    padding: 1px 5px;
    font-weight: inherit;
    text-align: right;
  }
  th:first-child {
    text-align: left;
  }
  thead {
    overflow-wrap: normal;
  }
  td {
    white-space: nowrap;
  }
  .button {
    width: 0;
    padding: 0;
    color: var(--text);
  }
  thead th {
    position: relative;
    border: 1px solid;
    border-color: var(--slab-out);
    padding-inline: 4px;
    background: var(--window-face);
    vertical-align: bottom;
  }
  [aria-current] {
    background: var(--selection);
    color: var(--selection-text);
  }
</style>
