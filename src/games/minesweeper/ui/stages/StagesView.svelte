<script lang="ts">
  import { Button } from '../../../../wimp';
  import SquarePicture from '../field/SquarePicture.svelte';
  import Page from '../modes/Page.svelte';
  import type { Table } from '../table.svelte';
  import SelectStage from './SelectStage.svelte';
  import StageView from './StageView.svelte';
  import Tutorial from './Tutorial.svelte';

  const { table }: { table: Table } = $props();
  let cameFrom = 'title';

  $effect(() => {
    if (table.page !== 'select' && table.page !== 'tutorial') cameFrom = table.page;
  });

  function introduce(stage: number): void {
    table.playWith({ stage });
    table.turnTo('introduction');
  }
</script>

{#snippet back()}
  <div class="back">
    <Button
      label="Back"
      help="Click to go back."
      isDefault
      onpress={() => table.turnTo(cameFrom)}
    />
  </div>
{/snippet}

{#if table.page === 'title'}
  <Page title="Stages">
    <div class="title">
      <SquarePicture
        rows={[['1 white', '2 yellow', 'shield', 'mine', 'defuser', 'mystery', 'flag']]}
        side={40}
      />
      <Button
        label="Start game"
        help="Click to play stage 1."
        isDefault
        onpress={() => table.playWith({ stage: 1 })}
      />
      <Button
        label="Select stage"
        help="Click to choose any of the nine stages."
        onpress={() => table.turnTo('select')}
      />
      <Button
        label="How to play"
        help="Click to see what the colours and the special squares mean."
        onpress={() => table.turnTo('tutorial')}
      />
      <Button
        label="Exit"
        help="Click to go back to the start page."
        onpress={() => table.turnTo('start')}
      />
    </div>
  </Page>
{:else if table.page === 'select'}
  <Page title="Select stage">
    <SelectStage current={table.choices.current.stage} onpick={introduce} />
    {@render back()}
  </Page>
{:else if table.page === 'tutorial'}
  <Page title="How to play">
    <Tutorial />
    {@render back()}
  </Page>
{:else}
  <StageView {table} onstage={introduce} />
{/if}

<style>
  .title {
    --button-width: 170px;
    display: grid;
    justify-items: center;
    gap: 10px;
  }
  .back {
    justify-self: end;
  }
</style>
