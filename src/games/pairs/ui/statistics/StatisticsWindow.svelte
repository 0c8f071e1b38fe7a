<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Note } from '../../../../wimp';
  import type { Recording } from '../../rules/game';
  import { statisticsOf } from '../../rules/statistics';
  import { playerName } from '../../store/player-names';
  import Figures from './Figures.svelte';
  import { pastResults } from '../../store/past-results';
  import PastResults from './PastResults.svelte';
  import ScoreChart from './ScoreChart.svelte';

  interface Props {
    currentGame: () => Recording | undefined;
    onreset: () => void;
  }

  const { currentGame, onreset }: Props = $props();
  const game = $derived(currentGame());
</script>

<div class="statistics fields">
  {#if game}
    {const statistics = $derived(statisticsOf(game))}
    {const names = $derived(game.setUp.players.map(({ name }) => playerName(name)))}
    <Figures {names} {statistics} />
    <ScoreChart {names} {statistics} />
  {:else}
    <Note>{t('No game is being played.')}</Note>
  {/if}
  <PastResults results={pastResults()} {onreset} />
</div>

<style>
  .statistics {
    width: 336px;
    max-width: 100%;
    padding: 6px 8px 8px;
  }
</style>
