<script lang="ts">
  import { Button } from '../../../../wimp';
  import { stages } from '../../rules/stages/stages';
  import { bestTimes, tallies } from '../../store/records';
  import { inSeconds } from '../records/figure-words';
  import Amounts from './Amounts.svelte';

  const { current, onpick }: { current: number; onpick: (stage: number) => void } = $props();

  let standings: string[] = $state.raw([]);

  void Promise.all([bestTimes.list('stages/'), tallies.list('stages/')]).then(([tables, games]) => {
    standings = stages.map((_, n) => {
      const best = tables.get(`stages/${n + 1}`)?.times.at(0);
      if (best) return `Cleared in ${inSeconds(best.milliseconds)} s`;
      return games.get(`stages/${n + 1}`)?.won ? 'Cleared' : 'Not yet cleared';
    });
  });
</script>

<ol>
  {#each stages as stage, n (n)}
    <li class={{ cleared: standings[n]?.startsWith('Cleared') }}>
      <Button
        label="Stage {n + 1}"
        help="Click to go to stage {n + 1}. Every stage can be chosen from the start."
        data-autofocus={n + 1 === current ? '' : undefined}
        onpress={() => onpick(n + 1)}
      />
      <span>{stage.size.width}×{stage.size.height}</span>
      <Amounts {stage} />
      <span class="standing">{standings[n] ?? ''}&nbsp;</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 5px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 72px 48px 1fr;
    align-items: center;
    column-gap: 8px;
  }
  li > :global(button) {
    grid-row: span 2;
  }
  .standing {
    grid-column: span 2;
    color: var(--grey-5);
    font-size: 13px;
    line-height: 16px;
  }
  .cleared .standing {
    color: #060;
  }
  .cleared .standing::before {
    content: '✓ ' / '';
  }
</style>
