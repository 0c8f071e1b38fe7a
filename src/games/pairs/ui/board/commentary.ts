import { cardFace, type CardFace, type Cards } from '../../cardsets/card-set';
import type { Card } from '../../rules/cards';
import { isFaceUp, leaders, type GameEvent, type Position } from '../../rules/game';
import type { Player } from '../../rules/players';

/** The only way from a position to a face, so that nothing face down reaches the page. */
export function visibleFace(position: Position, cards: Cards, card: Card): CardFace | undefined {
  return isFaceUp(position, card) ? cardFace(cards, position.setUp.layout[card]) : undefined;
}

/** Whose turn it is, or the result. */
export function standing(position: Position): string {
  const { turn, seat, scores, setUp } = position;
  if (turn.phase !== 'over') return `${setUp.players[seat].name} to play`;
  if (scores.length === 1) return `All ${scores[0]} pairs found, in ${position.attempts} attempts`;
  const [winner, ...level] = leaders(position);
  if (level.length > 0) return `A draw, with ${scores[winner]} pairs each`;
  const tally = scores.toSorted((a, b) => b - a).join(' to ');
  return `${setUp.players[winner].name} wins, ${tally}`;
}

/** Adaptive's level changes from game to game, so it is always on show. */
export function levelOf(players: readonly Player[]): string | undefined {
  const tactics = players.at(1)?.tactics;
  return tactics?.type === 'adaptive' ? `Adaptive ${tactics.forgetfulness}%` : undefined;
}

/** What a screen reader is told about a move. */
export function announcement(position: Position, event: GameEvent, cards: Cards): string {
  const { players, columns } = position.setUp;
  const player = players[event.seat];
  if (event.type === 'turned') {
    const { card } = event;
    const name = visibleFace(position, cards, card)?.name;
    const place = `row ${Math.floor(card / columns) + 1}, column ${(card % columns) + 1}`;
    return player.tactics ? `${name}, ${place}.` : `${name}.`;
  }
  const outcome =
    event.type === 'found'
      ? `A pair: ${player.name} has ${position.scores[event.seat]}`
      : 'No match';
  return `${outcome}. ${standing(position)}.`;
}
