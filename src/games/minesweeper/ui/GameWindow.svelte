<script lang="ts">
  import { MenuButton } from '../../../wimp';
  import Board from './board/Board.svelte';
  import TapSwitch from './board/TapSwitch.svelte';
  import BestTimeName from './records/BestTimeName.svelte';
  import Figures from './records/Figures.svelte';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
  const { game, choices } = $derived(table);
</script>

<Board {game} chosen={choices.current} onface={() => table.newGame()}>
  {#snippet tools()}
    <MenuButton text="Game" />
    {#if navigator.maxTouchPoints > 0}<TapSwitch {choices} />{/if}
  {/snippet}
  <Figures figures={game.result?.figures} />
  {#if game.result?.place}<BestTimeName result={game.result} {choices} />{/if}
</Board>
