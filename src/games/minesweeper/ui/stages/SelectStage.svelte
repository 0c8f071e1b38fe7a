<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import { stages } from '../../rules/stages/stages';
  import { stageStandings, type Standing } from '../../store/stage-standings';
  import { inSeconds } from '../words/figure-words';
  import Amounts from './Amounts.svelte';

  const { current, onpick }: { current: number; onpick: (stage: number) => void } = $props();

  let standings: Standing[] = $state.raw([]);
  void stageStandings().then((found) => (standings = found));

  function wordsFor({ isCleared, best }: Standing): string {
    if (best !== undefined) return t('Cleared in {seconds} s', { seconds: inSeconds(best) });
    return isCleared ? t('Cleared') : t('Not yet cleared');
  }
</script>

<ol>
  {#each stages as stage, n (n)}
    <li class={{ cleared: standings[n]?.isCleared }}>
      <Button
        label={t('Stage {number}', { number: n + 1 })}
        help={t('Click to go to stage {number}. Every stage can be chosen from the start.', {
          number: n + 1,
        })}
        data-autofocus={n + 1 === current ? '' : undefined}
        onpress={() => onpick(n + 1)}
      />
      <span>{stage.size.width}×{stage.size.height}</span>
      <Amounts {stage} />
      <span class="standing">{standings[n] ? wordsFor(standings[n]) : ''}&nbsp;</span>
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
    color: var(--quiet-text);
    font-size: 13px;
    line-height: 16px;
  }
  .cleared .standing {
    color: var(--mines-cleared);
  }
  .cleared .standing::before {
    content: '✓ ' / '';
  }
</style>
