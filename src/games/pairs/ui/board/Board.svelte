<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Grid, type LiveGame } from '../../../../kit';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import type { Size } from '../../../../wimp';
  import { backsOf } from '../../rules/backs';
  import type { Card } from '../../rules/cards';
  import { cardsUp } from '../../rules/game';
  import type { PairsTypes } from '../../store/pairs-types';
  import { cardsOnTable } from '../../store/shown-cards';
  import { languageOf } from '../faces/language';
  import { cardIn, cellOf, placeOf, showingBoth, sizeOf } from './card-size';
  import { faceDownName, visibleFace } from './commentary';
  import type { FittedBoard } from './fit-cards';
  import { dealCards } from './motion';
  import PlayingCard from './PlayingCard.svelte';
  import ReachingHand from './ReachingHand.svelte';

  interface Props {
    game: LiveGame<PairsTypes>;
    board: FittedBoard;
    /** How much of it can be seen at once. */
    room: Size;
    addresses: PictureAddresses;
  }

  const { game, board, room, addresses }: Props = $props();
  const { state, setUp, upcoming } = $derived(game);
  const cards = $derived(cardsOnTable(setUp));
  const backs = $derived(backsOf(setUp.layout, cards));
  const player = $derived(setUp.players[state.seat]);
  const up = $derived(cardsUp(state));
  /** The card that the computer is about to turn. */
  const reachedFor = $derived(upcoming?.type === 'turn' ? upcoming.card : undefined);
  const inPlay = $derived(reachedFor === undefined ? up : [...up, reachedFor]);
  const shown = $derived(player.tactics ? showingBoth(board, inPlay, room) : board);
  const { cell, gap } = $derived(shown);

  /** A board that has shrunk still takes a little more than its room, so the scroll bars stay put. */
  const spaceFor = (side: keyof Size): number =>
    Math.min(sizeOf(board)[side], Math.max(sizeOf(shown)[side], room[side] + 4));

  /** Clipping more cards than this would slow every frame of a window drag. */
  const mostRounded = 100;

  let element: HTMLElement;
  let grid: Grid;
  let stopDealing: (() => void) | undefined;

  onMount(() => {
    if (game.recording.moves.length === 0) stopDealing = dealCards(element);
  });

  // On a board that scrolls, the computer's cards would otherwise turn unseen.
  $effect(() => {
    for (const card of player.tactics ? inPlay : up.slice(-1)) grid.reveal(cellOf(shown, card));
  });

  // The cursor stays on its card when the board is turned.
  let previous = untrack(() => board);
  $effect.pre(() => {
    const before = previous;
    previous = board;
    if (before.isOnSide === board.isOnSide && before.columns === board.columns) return;
    const cursor = untrack(() => cardIn(before, grid.cursorIndex()));
    const hasFocus = element.contains(document.activeElement);
    void tick().then(() => grid?.goTo(cellOf(board, cursor), hasFocus));
  });

  export function cellElement(card: Card): Element {
    return element.querySelectorAll('[role=gridcell]')[cellOf(board, card)];
  }

  function nameOf(index: number): string {
    const card = cardIn(board, index);
    if (state.removed[card]) return t('removed', {}, 'a card');
    return visibleFace(state, cards, card)?.name ?? faceDownName(backs?.[card]);
  }

  function languageIn(index: number): string | undefined {
    const card = cardIn(board, index);
    return up.includes(card) ? languageOf(cards, setUp.layout[card]) : undefined;
  }

  function pick(index: number): void {
    stopDealing?.();
    game.take(cardIn(board, index));
  }

  /** On a board that has shrunk, the two cards keep their size by growing towards each other. */
  function originOf(card: Card): string | undefined {
    const other = inPlay.find((each) => each !== card);
    if (shown === board || other === undefined) return undefined;
    const [own, far] = [placeOf(board, card), placeOf(board, other)];
    const side = (at: number, from: number, length: number): string =>
      at < from || (at === from && at < length / 2) ? '0' : '100%';
    return `${side(own.x, far.x, board.columns)} ${side(own.y, far.y, board.rows)}`;
  }
</script>

<div class="space" style:width="{spaceFor('width')}px" style:height="{spaceFor('height')}px">
  <div
    bind:this={element}
    class="board"
    style:--card-side="{Math.min(cell.width, cell.height) - gap}px"
    style:--half-gap="{gap / 2}px"
    style:--card-corners={setUp.layout.length > mostRounded ? 'visible' : undefined}
    style:--enlarged={board.cell.width / cell.width}
  >
    <Grid
      bind:this={grid}
      label={t('Cards')}
      help={t(
        'Click SELECT on a card to turn it over, then on another. If they match, you keep the pair and go again. The arrow keys and Space play too.',
      )}
      size={{ width: board.columns, height: board.rows }}
      cellSize={cell}
      {nameOf}
      languageOf={languageIn}
      onpick={pick}
    >
      {#snippet children(index)}
        {const card = $derived(cardIn(board, index))}
        {const face = $derived(visibleFace(state, cards, card))}
        {#if state.removed[card]}
          <div class="place"></div>
        {:else}
          <PlayingCard
            {face}
            {cards}
            {addresses}
            back={backs?.[card]}
            type={board.type}
            language={languageIn(index)}
            origin={face && originOf(card)}
          />
        {/if}
      {/snippet}
    </Grid>
    {#if player.tactics && reachedFor !== undefined}
      <ReachingHand {player} board={shown} card={reachedFor} />
    {/if}
  </div>
</div>

<style>
  .space {
    display: grid;
    place-content: center;
  }
  .board {
    position: relative;
  }
  .board :global([role='gridcell']) {
    display: grid;
    grid-template: 100% / 100%;
    border-radius: calc((var(--card-side) * 0.1 + var(--half-gap)) * var(--table-rounding));
    padding: var(--half-gap);
  }
  :global(:root:not([data-pointing])) .board :global([role='gridcell']) {
    outline-color: var(--table-cursor);
    outline-width: 3px;
    outline-offset: -2px;
  }
  .place {
    border-radius: calc(var(--card-side) * 0.1 * var(--table-rounding));
    background: var(--table-place);
    pointer-events: none;
  }
</style>
