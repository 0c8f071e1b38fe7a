<!-- A player's portrait, name and score. It lights up for their turn. -->
<script lang="ts">
  import { t } from '../../../../lib/words';
  import type { State } from '../../rules/game';
  import type { Seat } from '../../rules/players';
  import { playerName } from '../../store/player-names';
  import { letterCount } from '../characters/letter-count';
  import Portrait from '../characters/Portrait.svelte';
  import { levelOf } from './commentary';
  import { moodOf } from './moods';
  import Placed from './Placed.svelte';
  import PlayerName from './PlayerName.svelte';
  import type { Seating } from './table-layout';

  interface Props {
    state: State;
    seat: Seat;
    seating: Seating;
    onrename: (name: string) => void;
  }

  const { state, seat, seating, onrename }: Props = $props();
  const { plate, portrait, labelWidth, arrow } = $derived(seating);
  const player = $derived(state.setUp.players[seat]);
  const toPlay = $derived(state.turn.phase !== 'over' && state.seat === seat);
  const level = $derived(levelOf(player));
  const mood = $derived(moodOf(state, seat));
</script>

<Placed at={plate}>
  <div
    class="plate"
    role="group"
    aria-label={playerName(player.name)}
    aria-current={toPlay}
    data-help={t(
      "This is a player's name, and how many pairs they have found. It lights up for their turn.",
    )}
    style:--tall="{portrait === 'top' ? plate.height * 0.55 : plate.height}px"
  >
    <div class={['label', portrait, { level }]} style:width="{labelWidth}px">
      <div class={['portrait', mood]}><Portrait {player} {seat} {mood} /></div>
      <div class="words">
        <div class="score">{state.scores[seat]}</div>
        <div class="name" style:--letters={letterCount(playerName(player.name))}>
          <PlayerName name={playerName(player.name)} editable={player.editable} {onrename} />
        </div>
        {#if level}
          <small data-help={t("This is Adaptive's forgetfulness in this game.")}>{level}</small>
        {/if}
      </div>
    </div>
  </div>
</Placed>
{#if toPlay}
  {const { x, y, size, degrees } = $derived(arrow)}
  <Placed at={{ x: x - size / 2, y: y - size / 2, width: size, height: size }}>
    <svg viewBox="0 0 40 40" aria-hidden="true" style:rotate="{degrees}deg">
      <path d="M3 13h15V3l19 17-19 17V27H3z" />
    </svg>
  </Placed>
{/if}

<style>
  .plate {
    border-radius: calc(14px * var(--table-rounding));
    background: var(--table-well);
    pointer-events: auto;
  }
  .plate[aria-current='true'] {
    background: var(--table-turn);
    color: var(--table-turn-text);
    box-shadow:
      inset 0 0 0 1px var(--table-ink),
      0 0 0 4px var(--table-turn-ring),
      0 0 0 6px var(--table-ink);
  }
  .label {
    display: flex;
    align-items: center;
    gap: calc(var(--tall) * 0.07);
    height: 100%;
    padding: 5px calc(var(--tall) * 0.08);
    font-weight: bold;
  }
  .right {
    flex-direction: row-reverse;
    text-align: right;
  }
  .top {
    flex-direction: column;
    gap: 2px;
    text-align: center;
  }
  .portrait {
    flex: none;
    width: calc(var(--tall) * 0.84);
    aspect-ratio: 1;
  }
  .top .portrait {
    flex: 1;
    width: 100%;
    min-height: 0;
    aspect-ratio: auto;
  }
  .words {
    container-type: inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .top .words {
    flex: none;
    width: 100%;
  }
  .name {
    display: flex;
    flex-direction: column;
    order: -1;
    font-size: clamp(13px, 172cqi / var(--letters), clamp(15px, var(--tall) * 0.2, 24px));
    line-height: 1.2;
  }
  .score {
    font-size: calc(var(--tall) * 0.5);
    line-height: 1;
  }
  .level .score {
    font-size: calc(var(--tall) * 0.38);
  }
  small {
    font-size: 13px;
    font-weight: normal;
    line-height: 1.1;
  }
  svg {
    fill: var(--table-turn-ring);
    stroke: var(--table-ink);
    stroke-width: 2;
    stroke-linejoin: round;
    animation: nudge 450ms ease-in-out 2;
  }
  .pleased {
    animation: hop 320ms ease-in-out 2;
  }
  .sorry {
    animation: shake 600ms ease-in-out;
  }
  @keyframes nudge {
    50% {
      transform: translateX(-20%);
    }
  }
  @keyframes hop {
    50% {
      transform: translateY(-9%) scale(1.06);
    }
  }
  @keyframes shake {
    25% {
      transform: rotate(-6deg);
    }
    70% {
      transform: rotate(5deg);
    }
  }
</style>
