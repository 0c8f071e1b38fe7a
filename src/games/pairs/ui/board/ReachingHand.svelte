<!-- The opponent's hand, on its way to the card that it will turn. -->
<script lang="ts">
  import { clamp } from '../../../../wimp';
  import type { Card } from '../../rules/cards';
  import type { Player } from '../../rules/players';
  import Hand from '../characters/Hand.svelte';
  import { placeOf, type ShownBoard } from './card-size';

  interface Props {
    player: Player;
    board: ShownBoard;
    card: Card;
  }

  const { player, board, card }: Props = $props();
  const { cell } = $derived(board);
  const size = $derived(clamp(cell.height * 0.9, 56, 130));
  const place = $derived(placeOf(board, card));
</script>

<div class="reach">
  <div
    class="hand"
    data-hand
    style:width="{size}px"
    style:height="{size}px"
    style:--tip="{(place.x + 0.5) * cell.width - size / 2}px, {(place.y + 0.45) * cell.height}px"
    style:--home="{board.columns * cell.width - size / 2}px, {-size / 2}px"
  >
    <Hand {player} />
  </div>
</div>

<style>
  /* What hangs over the edge must not make the window scroll. */
  .reach {
    position: absolute;
    inset: 0;
    contain: layout;
    pointer-events: none;
  }
  .hand {
    transform: translate(var(--tip));
    transition: transform 380ms ease-in-out 160ms;
    animation: reach 440ms ease-out 100ms backwards;
  }
  @keyframes reach {
    from {
      transform: translate(var(--home));
      opacity: 0;
    }
    30% {
      opacity: 1;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .hand {
      transition: none;
      animation: none;
    }
  }
</style>
