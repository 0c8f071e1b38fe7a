<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Display } from '../../../../wimp';
  import type { State } from '../../rules/game';
  import type { Seat } from '../../rules/players';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    state: State;
    onrename: (seat: Seat, name: string) => void;
  }

  const { state, onrename }: Props = $props();
</script>

<div class="scores">
  {#each state.setUp.players as { name, editable }, seat (seat)}
    {const toPlay = $derived(state.turn.phase !== 'over' && state.seat === seat)}
    <div
      class="player"
      role="group"
      aria-label={name}
      aria-current={toPlay}
      data-help={t(
        'This is how many pairs {name} has found. A box round the name shows whose turn it is.',
        { name },
      )}
    >
      <Display value={state.scores[seat]} width={state.setUp.layout.length < 200 ? 30 : 38} />
      <PlayerName {name} {editable} {toPlay} onrename={(typed) => onrename(seat, typed)} />
    </div>
  {/each}
</div>

<style>
  .scores,
  .player {
    display: flex;
    justify-content: space-between;
    gap: 2px;
    min-width: 0;
  }
  .player + .player {
    flex-direction: row-reverse;
  }
</style>
