<script lang="ts">
  import { Button } from '../../../../wimp';
  import type { Look } from '../../rules/look';
  import type { Kind } from '../../rules/set-up';
  import SquarePicture from '../field/SquarePicture.svelte';
  import type { Table } from '../table.svelte';
  import { kindsOfGame } from './kinds';
  import Page from './Page.svelte';

  const { table }: { table: Table } = $props();

  const pictures: Record<Kind, Look[][]> = {
    classic: [
      [1, 'flag'],
      [2, 'covered'],
    ],
    annoying: [
      ['2 bloody', 'covered'],
      ['5 lying', '3 bloody'],
    ],
    stages: [
      ['shield', '2 yellow'],
      ['1 white', 'mystery'],
    ],
  };
</script>

<Page title="Choose a game">
  {#each kindsOfGame as { kind, name, summary } (kind)}
    <div class="kind">
      <SquarePicture rows={pictures[kind]} side={32} />
      <div>
        <Button
          label={name}
          help="Click to play {name}. A game that you left is still there."
          data-autofocus={kind === table.mode.kind ? '' : undefined}
          onpress={() => table.playKind(kind)}
        />
        <p>{summary}</p>
      </div>
    </div>
  {/each}
</Page>

<style>
  .kind {
    --button-width: 110px;
    display: flex;
    align-items: center;
    gap: 12px;
  }
  p {
    margin: var(--gap) 0 0;
  }
</style>
