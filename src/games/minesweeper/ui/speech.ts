import { elapsed, minesLeft, type Game, type Happening } from '../rules/game';
import { lookOf, type Look } from '../rules/look';

const names: Partial<Record<Look, string>> = {
  0: 'blank',
  question: 'covered, question mark',
  exploded: 'mine, exploded',
  wrongFlag: 'wrong flag',
};

export function spokenName(look: Look): string {
  return names[look] ?? String(look);
}

/** A few words on a move. The last thing that happened is the one that matters. */
export function announcement(game: Game, happenings: readonly Happening[]): string | undefined {
  const last = happenings.at(-1);
  switch (last?.type) {
    case 'won':
      return `You won in ${(elapsed(game.progress, 0) / 1000).toFixed(3)} seconds.`;
    case 'lost':
      return 'You hit a mine. Game lost.';
    case 'opened':
      return last.squares.length === 1
        ? `Opened: ${spokenName(lookOf(game, last.squares[0]))}.`
        : `Opened ${last.squares.length} squares.`;
    case 'marked': {
      const mark = { flag: 'Flagged', question: 'Question mark', covered: 'Unmarked' }[last.cover];
      return `${mark}. ${counterWords(minesLeft(game))}.`;
    }
    default:
      return undefined;
  }
}

export function counterWords(left: number): string {
  if (left < 0) return 'More flags than mines';
  return `${left} ${left === 1 ? 'mine' : 'mines'} left`;
}
