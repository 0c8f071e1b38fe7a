<script lang="ts">
  import StartPage from './modes/StartPage.svelte';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
</script>

{#if table.page === 'start'}
  <StartPage {table} />
{:else}<table.mode.content {table} />{/if}
