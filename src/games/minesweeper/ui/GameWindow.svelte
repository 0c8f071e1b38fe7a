<script lang="ts">
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
</script>

{#if table.page === 'start'}
  {#await import('./modes/StartPage.svelte') then { default: StartPage }}<StartPage
      {table}
    />{/await}
{:else}<table.mode.content {table} />{/if}
