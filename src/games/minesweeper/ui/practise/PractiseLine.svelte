<!-- The result card's offer of the drills that a game gave. -->
<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import type { CausedDrill } from '../../solver/drills/drill';
  import type { Result } from '../../store/result.svelte';
  import type { MinesweeperSession } from '../session/session';
  import { offered } from './offered';

  const { session, result }: { session: MinesweeperSession; result: Result } = $props();
  let drills: CausedDrill[] = $state.raw([]);

  // Nobody asked for this, so if its code cannot be fetched there is just no offer.
  $effect(() => {
    const [ended, { signal }] = [result, session.task];
    import('./find-drills')
      .then(async ({ drillsOf }) => (drills = await drillsOf(ended, signal)))
      .catch(() => undefined);
  });

  function practise(): void {
    offered.set(session, drills);
    void session.task.use(() => session.openWindow('practise'));
  }
</script>

{#if drills.length > 0}
  <Button
    label={t('Practise {count, plural, one {# puzzle} other {# puzzles}}', {
      count: drills.length,
    })}
    help={t('Click to practise the places where this game went wrong, or where you paused.')}
    onpress={practise}
  />
{/if}
