<script lang="ts">
  import { Display } from '../../../../wimp';
  import type { Position } from '../../rules/game';

  const { position }: { position: Position } = $props();
</script>

<div class="scores">
  {#each position.setup.players as { name }, seat (seat)}
    <div
      class="player"
      role="group"
      aria-label={name}
      aria-current={position.turn.phase !== 'over' && position.seat === seat}
      data-help="This is how many pairs {name} has found. A box round the name shows whose turn it is."
    >
      <Display value={position.scores[seat]} width={position.setup.layout.length < 200 ? 30 : 38} />
      <span>{name}</span>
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
  span {
    border: 1px solid transparent;
    padding: 0 4px;
    overflow: hidden;
    line-height: calc(var(--gadget) - 2px);
    text-overflow: ellipsis;
    white-space: pre;
  }
  [aria-current='true'] span {
    border-color: var(--black);
    background: var(--cream);
  }
</style>
