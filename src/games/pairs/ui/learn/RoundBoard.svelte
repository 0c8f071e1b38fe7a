<script lang="ts">
  import { getAbortSignal, onMount, untrack } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Grid, type LiveGame } from '../../../../kit';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import { announce, type Size } from '../../../../wimp';
  import { cardFace, type Cards } from '../../cardsets/card-set';
  import { backsOf } from '../../rules/backs';
  import type { Card } from '../../rules/cards';
  import { holdsPair, type RoundEvent } from '../../rules/lesson/round';
  import type { RoundTypes } from '../../rules/lesson/round-rules';
  import { cardIn as uprightCell } from '../board/card-size';
  import { faceDownName } from '../board/commentary';
  import type { FittedBoard } from '../board/fit-cards';
  import { keepRows } from '../board/keep-rows.svelte';
  import { dealCards } from '../board/motion';
  import { languageOf } from '../faces/language';
  import { cardAt, fitRound } from './round-layout';
  import RoundCard from './RoundCard.svelte';

  interface Props {
    game: LiveGame<RoundTypes>;
    cards: Cards;
    room: Size;
    addresses: PictureAddresses;
  }

  const { game, cards, room, addresses }: Props = $props();
  const { picked, removed } = $derived(game.state);
  const { layout, faceUp } = $derived(game.setUp);
  const keptRow = keepRows(
    () => game,
    () => rowLength,
  );
  const board: FittedBoard = $derived(
    fitRound(layout, cards, room, faceUp ? undefined : keptRow()),
  );
  const { columns, rows, cell, gap, type } = $derived(board);
  const rowLength = $derived(board.isOnSide ? rows : columns);
  const backs = $derived(backsOf(layout, cards));

  let element: HTMLElement;
  let stopDealing: (() => void) | undefined;
  /** `clickForEveryTouch` clicks for a tap, and then the browser does, which must not count again. */
  let tapped: { index: number; at: number } | undefined;
  const echoTime = 400;

  onMount(() => {
    if (game.phase === 'ready') stopDealing = dealCards(element);
  });

  $effect(() => {
    const [playing, signal] = [game, getAbortSignal()];
    untrack(() =>
      playing.listen(({ events }) => {
        if (events.length === 0) return;
        const face = events[0].type === 'picked' ? layout[events[0].card] : undefined;
        announce(
          events.map(inWords).join(' '),
          face && { text: cardFace(cards, face).name, language: languageOf(cards, face) },
        );
      }, signal),
    );
  });

  const cardIn = (index: number): Card | undefined =>
    cardAt(uprightCell(board, index), rowLength, layout.length);
  const isUp = (card: Card): boolean => !removed[card] && (faceUp || picked.includes(card));

  function inWords(event: RoundEvent): string {
    if (event.type === 'picked') return `${cardFace(cards, layout[event.card]).name}.`;
    if (event.type === 'found') return t('A pair.');
    return event.counts ? t('No match. That pair will come back.') : t('No match.');
  }

  function nameOf(index: number): string {
    const card = cardIn(index);
    if (card === undefined || removed[card]) return t('removed', {}, 'a card');
    return isUp(card) ? cardFace(cards, layout[card]).name : faceDownName(backs?.[card]);
  }

  function languageIn(index: number): string | undefined {
    const card = cardIn(index);
    return card !== undefined && isUp(card) ? languageOf(cards, layout[card]) : undefined;
  }

  function markOf(card: Card): 'picked' | 'right' | 'wrong' | undefined {
    if (!picked.includes(card)) return undefined;
    if (holdsPair(game.state)) return 'right';
    return faceUp && picked.length === 2 ? 'wrong' : 'picked';
  }

  function pick(index: number, event: MouseEvent | KeyboardEvent): void {
    const isEcho =
      event.isTrusted && tapped?.index === index && event.timeStamp - tapped.at < echoTime;
    tapped = event.isTrusted ? undefined : { index, at: event.timeStamp };
    const card = cardIn(index);
    stopDealing?.();
    if (card !== undefined && !isEcho) game.take(card);
  }

  $effect(() => {
    for (const [index, each] of element.querySelectorAll('[role=gridcell]').entries()) {
      each.ariaSelected = String(picked.some((card) => card === cardIn(index)));
    }
  });
</script>

<div class={['space', { scrolls: rows * cell.height > room.height }]}>
  <div
    bind:this={element}
    class="board"
    style:--card-side="{Math.min(cell.width, cell.height) - gap}px"
    style:--half-gap="{gap / 2}px"
  >
    <Grid
      label={t('Cards')}
      help={t(
        'Click SELECT on a card, then on the one that goes with it. The arrow keys and Space play too.',
      )}
      aria-multiselectable="true"
      size={{ width: columns, height: rows }}
      cellSize={cell}
      {nameOf}
      languageOf={languageIn}
      onpick={pick}
    >
      {#snippet children(index)}
        {const card = $derived(cardIn(index))}
        {#if card !== undefined}
          {#if removed[card]}
            <div class="place"></div>
          {:else}
            <RoundCard
              face={isUp(card) ? cardFace(cards, layout[card]) : undefined}
              language={languageIn(index)}
              back={backs?.[card]}
              mark={markOf(card)}
              turns={!faceUp}
              {cards}
              {type}
              {addresses}
            />
          {/if}
        {/if}
      {/snippet}
    </Grid>
  </div>
</div>

<style>
  .space {
    display: grid;
    place-content: safe center;
  }
  .scrolls {
    overflow: hidden auto;
    scrollbar-width: thin;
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
    grid-area: 1 / 1;
    border-radius: calc(var(--card-side) * 0.1 * var(--table-rounding));
    background: var(--table-place);
    pointer-events: none;
  }
</style>
