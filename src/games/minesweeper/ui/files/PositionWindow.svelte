<script lang="ts">
  import { untrack } from 'svelte';
  import { Button } from '../../../../wimp';
  import Board from '../board/Board.svelte';
  import type { ShownPlay } from '../field/shown-play.svelte';
  import Coach from '../help/Coach.svelte';
  import type { Table } from '../table.svelte';

  const props: { game: ShownPlay; table: Table } = $props();
  const { game, table } = untrack(() => props);
</script>

<Board {game} chosen={table.choices.current} onface={() => table.playKind('classic')}>
  {#snippet tools()}
    <Button
      label="Hint"
      help="Click for the easiest deduction, and again for the answer."
      onpress={() => game.hintPresses++}
    />
    <Button
      label="Odds"
      help="Click to show or hide each covered square's chance of a mine."
      aria-pressed={game.showsOdds}
      onpress={() => (game.showsOdds = !game.showsOdds)}
    />
  {/snippet}
  <Coach {game} />
</Board>
