<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { t } from '../../../../lib/words';
  import { GameFrame, type ViewProps } from '../../../../kit';
  import { Button, screen, useWindow } from '../../../../wimp';
  import type { Seat } from '../../rules/players';
  import type { PairsTypes } from '../../store/pairs-types';
  import Board from './Board.svelte';
  import { fittedCardSize } from './card-size';
  import { soundCards } from './card-sounds';
  import { levelOf, statusOf } from './commentary';
  import Scores from './Scores.svelte';

  const { session, game }: ViewProps<PairsTypes> = $props();
  const window = useWindow();

  const { setUp, state } = $derived(game);
  const level = $derived(levelOf(setUp.players));

  $effect(() => {
    const [playing, signal] = [game, getAbortSignal()];
    if (playing.isRunning) untrack(() => soundCards(playing, signal));
  });

  /** The name is used in later games too, unless Choices already holds another for them. */
  function rename(seat: Seat, name: string): void {
    if (!session.claim.isLive) return;
    const { choices } = session;
    const choice = seat === 0 ? 'firstName' : 'secondName';
    if (choices.current[choice] === setUp.players[seat].name) choices.apply({ [choice]: name });
    game.amend({ ...setUp, players: setUp.players.with(seat, { ...setUp.players[seat], name }) });
  }
</script>

<GameFrame {game} claim={session.claim}>
  {#snippet tools()}
    <div class="turn" data-help={t('This says whose turn it is.')}>
      {game.phase === 'over' ? t('Game over') : statusOf(state)}
    </div>
    {#if level}
      <span data-help={t("This is Adaptive's forgetfulness in this game.")}>{level}</span>
    {/if}
  {/snippet}
  {#snippet head()}
    {#key game}<Scores {state} onrename={rename} />{/key}
  {/snippet}
  {#snippet children(room)}
    {const cardSize = $derived(
      fittedCardSize({
        board: setUp,
        natural: setUp.cards.cardSize,
        room,
        fill: window.size !== undefined || screen.coarse,
        leastTarget: screen.coarse ? 40 : 24,
      }),
    )}
    <div class="board-area">
      {#key game}
        <Board {state} cards={setUp.cards} {cardSize} onpick={(card) => game.take(card)} />
      {/key}
      {#if game.phase === 'over'}
        <div
          class="result"
          style:max-width="{setUp.columns * cardSize.width}px"
          data-help={t('The game is over, and this is the result.')}
        >
          <p>{statusOf(state)}</p>
          <Button
            label={t('New game')}
            help={t('Click to deal a new game.')}
            isDefault
            onpress={() => session.newGame()}
          />
        </div>
      {/if}
    </div>
  {/snippet}
</GameFrame>

<style>
  .turn {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .board-area {
    display: grid;
    place-items: center;
  }
  .board-area > :global(*) {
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
    background: var(--pairs-highlight);
  }
  p {
    margin: 0;
    font-size: 20px;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
