<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { Button } from '../../../../wimp';
  import PlayView from '../board/PlayView.svelte';
  import Coach from '../help/Coach.svelte';
  import { dealNoGuess } from '../help/deal-no-guess';
  import type { Table } from '../table.svelte';
  import { askForHint, takeBack, whyNoHelp } from './ask-for-help';

  const { table }: { table: Table } = $props();
  const { game } = $derived(table);
  const isLost = $derived(game.progress.phase === 'lost');
  const noGuessing = $derived(game.moves >= 0 && game.play.rules.noGuessing);

  $effect(() => {
    const [waiting, signal] = [game, getAbortSignal()];
    if (!waiting.opening) return;
    void table.task.use(() => dealNoGuess(table.task, waiting, signal));
  });
</script>

<PlayView {table}>
  {#snippet buttons()}
    <Button
      label="Hint"
      help="Click, or press H, to be shown where to look, and again for the answer."
      shaded={whyNoHelp(table)}
      onpress={() => askForHint(table)}
    />
  {/snippet}
  {#if noGuessing}
    <p data-help="This board can be finished by logic alone.">
      {game.opening ? 'Finding a board...' : 'No guessing'}
    </p>
  {/if}
  {#if game.hintPresses > 0 || game.showsOdds || isLost}
    {#key game}<Coach {game} ontakeback={() => takeBack(table)} />{/key}
  {/if}
</PlayView>

<style>
  p {
    margin: 0;
    font-size: 13px;
    line-height: 15px;
    text-align: center;
  }
</style>
