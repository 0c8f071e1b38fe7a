<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Display } from '../../../../wimp';
  import type { Position } from '../../rules/game';
  import type { Seat } from '../../rules/players';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    position: Position;
    onrename: (seat: Seat, name: string) => void;
  }

  const { position, onrename }: Props = $props();
</script>

<div class="scores">
  {#each position.setUp.players as { name, editable }, seat (seat)}
    {const toPlay = $derived(position.turn.phase !== 'over' && position.seat === seat)}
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
      <Display value={position.scores[seat]} width={position.setUp.layout.length < 200 ? 30 : 38} />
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
