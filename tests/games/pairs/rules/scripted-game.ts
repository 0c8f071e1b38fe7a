import { matches } from '../../../../src/games/pairs/rules/cards';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { drawn } from './sample-games';

/** A game on a row of letters. Each attempt is two digits, the places of its cards: '01 23'. */
export function scripted(letters, attempts, players?) {
  const setUp = drawn(letters, players);
  const moves = attempts.split(' ').flatMap((attempt) => {
    const [first, second] = [...attempt].map(Number);
    return [
      { type: 'turn', card: first },
      { type: 'turn', card: second },
      matches(setUp.layout[first], setUp.layout[second])
        ? { type: 'take' }
        : { type: 'turnBack', forgotten: [] },
    ];
  });
  return { setUp, moves: moves.map((move, time) => ({ ...move, time })) };
}

export const endOf = ({ setUp, moves }) =>
  moves.reduce((state, move) => pairsRules.apply(state, move).state, pairsRules.start(setUp));
