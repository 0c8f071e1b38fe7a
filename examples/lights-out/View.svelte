<script lang="ts">
  import { GameFrame, Grid, type ViewProps } from '../../src/kit';
  import { t } from '../../src/lib/words';
  import type { LightsOut } from './choices';

  const { session, game }: ViewProps<LightsOut> = $props();
  const { side, lit, moves } = $derived(game.state);
</script>

<GameFrame {game} claim={session.claim}>
  {#snippet tools()}{game.phase === 'over' ? t('All out in {moves}!', { moves }) : ''}{/snippet}
  <Grid
    label={t('Lights')}
    help={t('Click a light to switch it and its neighbours.')}
    size={{ width: side, height: side }}
    cellSize={{ width: 44, height: 44 }}
    nameOf={(light) => (lit[light] ? t('on') : t('off'))}
    onpick={(light) => game.take(light)}
  >
    {#snippet children(light)}<span style:font-size="36px">{lit[light] ? '●' : '○'}</span>{/snippet}
  </Grid>
</GameFrame>
