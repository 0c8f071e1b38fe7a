<script lang="ts">
  import { Button } from '../../../../wimp';
  import type { StageRules } from '../../rules/stages/stage-rules';
  import { stages } from '../../rules/stages/stages';
  import PlayView from '../board/PlayView.svelte';
  import SquarePicture from '../field/SquarePicture.svelte';
  import { counted } from '../speech';
  import type { Table } from '../table.svelte';
  import Amounts from './Amounts.svelte';

  const { table, onstage }: { table: Table; onstage: (stage: number) => void } = $props();
  const { game } = $derived(table);
  const number = $derived(Number(game.play.setUp.level));
  const shields = $derived((game.variant as StageRules).shields);
</script>

{#snippet introduction()}
  <h2>Stage {number}</h2>
  <Amounts stage={stages[number - 1]} />
  <Button
    label="Start game"
    help="Click to play this stage."
    isDefault
    data-autofocus
    onpress={() => table.turnTo('game')}
  />
{/snippet}

<PlayView {table} cover={table.page === 'introduction' ? introduction : undefined}>
  {#snippet buttons()}
    <Button
      label="Restart"
      help="Click for a new board with the same amounts."
      onpress={() => table.playWith({ stage: number })}
    />
  {/snippet}
  <div class="standing">
    <span>Stage {number}</span>
    {#if game.progress.phase !== 'won'}
      <span data-help="Each shield that you hold takes the blast of one bomb.">
        <SquarePicture rows={[['shield']]} side={20} />
        {counted(shields, 'shield')}
      </span>
    {:else if number < stages.length}
      <Button
        label="Next stage"
        help="Click to go on to stage {number + 1}."
        onpress={() => onstage(number + 1)}
      />
    {:else}
      <Button
        label="Select stage"
        help="That was the last stage. Click to choose another."
        onpress={() => table.turnTo('select')}
      />
    {/if}
  </div>
</PlayView>

<style>
  h2 {
    margin: 0;
    font: inherit;
    font-size: 22px;
  }
  .standing {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 20px;
    min-height: var(--gadget);
  }
</style>
