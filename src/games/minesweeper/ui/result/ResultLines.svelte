<!-- What follows from a game, a quiet line each. A line shows nothing when it has nothing to say. -->
<script lang="ts">
  import type { Result } from '../../store/result.svelte';
  import PractiseLine from '../practise/PractiseLine.svelte';
  import type { MinesweeperSession } from '../session/session';

  const { session, result }: { session: MinesweeperSession; result: Result } = $props();
</script>

<div class="lines"><PractiseLine {session} {result} /></div>

<style>
  .lines {
    display: grid;
    gap: var(--gap);
    font-size: 13px;
    text-align: center;
  }
  .lines:not(:has(:global(*))) {
    display: none;
  }
</style>
