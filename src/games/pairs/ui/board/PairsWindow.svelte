<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import {
    announce,
    Button,
    Elsewhere,
    MenuButton,
    screen,
    useWindow,
    type Claim,
  } from '../../../../wimp';
  import type { Seat } from '../../rules/players';
  import { cardSounds } from '../card-sounds';
  import { announcement, levelOf, standing } from '../commentary';
  import type { LiveGame } from '../live-game.svelte';
  import Board from './Board.svelte';
  import { fittedCardSize } from './card-size';
  import Scores from './Scores.svelte';

  interface Props {
    currentGame: () => LiveGame;
    claim: Claim;
    isPaused: () => boolean;
    onnewgame: () => void;
    onrename: (seat: Seat, name: string) => void;
  }

  const { currentGame, claim, isPaused, onnewgame, onrename }: Props = $props();
  const window = useWindow();

  let headHeight = $state(0);
  let footHeight = $state(0);

  const game = $derived(currentGame());
  const setup = $derived(game.position.setup);
  const level = $derived(levelOf(setup.players));
  const cardSize = $derived(
    fittedCardSize({
      board: setup,
      natural: game.cardSet.cardSize,
      room: { width: window.room.width, height: window.room.height - headHeight - footHeight },
      fill: window.size !== undefined || screen.coarse,
      leastTarget: screen.coarse ? 40 : 24,
    }),
  );

  const paused = $derived(isPaused() || !claim.isLive);

  // The signal aborts when the window closes, the game pauses, or another is dealt.
  $effect(() => {
    if (paused) return;
    const playing = game;
    const signal = getAbortSignal();
    untrack(() =>
      playing.resume({
        signal,
        onStep: (step) => announce(announcement(step, playing.cardSet)),
        playSound: cardSounds(playing.position.setup, playing.cardSet, signal),
      }),
    );
  });
</script>

<div class="strip head" style:max-width="{window.room.width}px" bind:offsetHeight={headHeight}>
  {#key game}<Scores position={game.position} {onrename} />{/key}
</div>
<div class="table">
  {#key game}
    <Board
      position={game.position}
      cards={game.cardSet}
      {cardSize}
      onpick={(card) => game.pick(card)}
    />
  {/key}
  {#if claim.state === 'lost'}
    <div class="result"><Elsewhere {claim} /></div>
  {:else if game.isOver}
    <div
      class="result"
      style:max-width="{setup.columns * cardSize.width}px"
      data-help="The game is over, and this is the result."
    >
      <p>{standing(game.position)}</p>
      <Button label="New game" help="Click to deal a new game." isDefault onpress={onnewgame} />
    </div>
  {/if}
</div>
<div class="strip foot" style:max-width="{window.room.width}px" bind:offsetHeight={footHeight}>
  <div class="turn" data-help="This says whose turn it is.">
    {#if game.isOver}Game over{:else}<span>{setup.players[game.position.seat].name}</span>&nbsp;to
      play{/if}
  </div>
  {#if level}
    <span class="level" data-help="This is Adaptive's forgetfulness in this game.">{level}</span>
  {/if}
  <MenuButton text="Menu" />
</div>

<style>
  /* The strips stay in view while a big board scrolls. */
  .strip {
    position: sticky;
    left: 0;
    z-index: 1;
    min-width: 200px;
    contain: inline-size;
    background: var(--marble);
  }
  .head {
    top: 0;
    padding: 6px 6px 2px;
  }
  .foot {
    bottom: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
    padding: 2px 4px 4px 6px;
  }
  .turn {
    display: flex;
    min-width: 0;
    overflow: hidden;
    white-space: nowrap;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .level {
    flex: none;
    margin-left: auto;
  }
  .table {
    display: grid;
    flex: 1;
    place-items: center;
  }
  .table > :global(*) {
    grid-area: 1 / 1;
  }
  .result {
    position: sticky;
    inset: 52px 8px;
    display: grid;
    justify-items: center;
    gap: 12px;
    border: 2px solid;
    border-color: var(--slab-out);
    padding: 16px;
    background: var(--cream);
  }
  p {
    margin: 0;
    font-size: 20px;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
