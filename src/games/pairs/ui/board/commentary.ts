import { formatPercent, t } from '../../../../lib/words';
import { cardFace, type CardFace, type Cards } from '../../cardsets/card-set';
import type { Card } from '../../rules/cards';
import { isFaceUp, leaders, type GameEvent, type State } from '../../rules/game';
import type { Player } from '../../rules/players';

/** The only way from a state to a face, so that nothing face down reaches the page. */
export function visibleFace(state: State, cards: Cards, card: Card): CardFace | undefined {
  return isFaceUp(state, card) ? cardFace(cards, state.setUp.layout[card]) : undefined;
}

/** Whose turn it is, or the result. */
export function statusOf(state: State): string {
  const { turn, seat, scores, setUp } = state;
  if (turn.phase !== 'over') return t('{name} to play', { name: setUp.players[seat].name });
  const [winner, ...tied] = leaders(state);
  const pairs = scores[winner];
  if (scores.length === 1) {
    return t(
      'All {pairs, plural, one {# pair} other {# pairs}} found, in {attempts, plural, one {# attempt} other {# attempts}}',
      { pairs, attempts: state.attempts },
    );
  }
  if (tied.length > 0)
    return t('A draw, with {pairs, plural, one {# pair} other {# pairs}} each', { pairs });
  return t('{name} wins, {pairs} to {fewer}', {
    name: setUp.players[winner].name,
    pairs,
    fewer: Math.min(...scores),
  });
}

/** Adaptive's level changes from game to game, so it is always on show. */
export function levelOf(players: readonly Player[]): string | undefined {
  const tactics = players.at(1)?.tactics;
  return tactics?.type === 'adaptive'
    ? t('Adaptive {level}', { level: formatPercent(tactics.forgetfulness / 100) })
    : undefined;
}

/** What a screen reader is told about a move. */
export function announcement(state: State, event: GameEvent, cards: Cards): string {
  const { players, columns } = state.setUp;
  const player = players[event.seat];
  if (event.type === 'turned') {
    const { card } = event;
    const name = visibleFace(state, cards, card)?.name ?? '';
    const [row, column] = [Math.floor(card / columns) + 1, (card % columns) + 1];
    return player.tactics
      ? t('{name}, row {row}, column {column}.', { name, row, column })
      : `${name}.`;
  }
  const status = statusOf(state);
  if (event.type === 'missed') return t('No match. {status}.', { status });
  const score = state.scores[event.seat];
  return t('A pair: {name} has {score}. {status}.', { name: player.name, score, status });
}
