<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import type { Look } from '../../rules/look';
  import type { Kind } from '../../rules/set-up';
  import SquarePicture from '../field/SquarePicture.svelte';
  import { kindsOfGame } from '../words/kinds';
  import Page from './Page.svelte';

  const { current, onpick }: { current: Kind; onpick: (kind: Kind) => void } = $props();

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

<Page title={t('Choose a game')}>
  {#each kindsOfGame() as { kind, name, summary } (kind)}
    <div class="kind">
      <SquarePicture rows={pictures[kind]} side={32} />
      <div>
        <Button
          label={name}
          help={t('Click to play {name}. A game that you left is still there.', { name })}
          data-autofocus={kind === current ? '' : undefined}
          onpress={() => onpick(kind)}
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
