<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Chart, type Point } from '../../../../wimp';
  import type { Statistics } from '../../rules/statistics';

  const { names, statistics }: { names: string[]; statistics: Statistics } = $props();

  /** A score stays level, and climbs during each attempt that finds a pair. */
  function climb(foundAt: number[]): Point[] {
    const steps = foundAt.flatMap((attempt, score) => [
      { x: attempt - 1, y: score },
      { x: attempt, y: score + 1 },
    ]);
    return [{ x: 0, y: 0 }, ...steps, { x: statistics.attempts, y: foundAt.length }];
  }

  const series = $derived(
    statistics.players.map(({ foundAt }, seat) => ({ name: names[seat], points: climb(foundAt) })),
  );
  const scores = $derived(
    statistics.players.map(({ foundAt }, seat) => `${names[seat]} ${foundAt.length}`).join(', '),
  );
</script>

<Chart
  {series}
  across={t('Attempts')}
  up={t('Pairs', {}, 'of cards, on a chart')}
  summary={t(
    'Score over the game. {attempts, plural, =0 {No attempts yet.} other {After attempt #: {scores}.}}',
    { attempts: statistics.attempts, scores },
  )}
  help={t('This chart shows how the score has grown, attempt by attempt.')}
/>
