import { lookOf } from '../rules/appearance';
import type { GameEvent } from '../rules/events';
import { isOpen } from '../rules/field';
import type { Look } from '../rules/look';
import { elapsed, minesLeft, type State } from '../rules/state';

const names: Partial<Record<Look, string>> = {
  0: 'blank',
  question: 'covered, question mark',
  exploded: 'mine, exploded',
  shielded: 'mine, shielded',
  wrongFlag: 'wrong flag',
};

export function spokenName(look: Look): string {
  return names[look] ?? String(look).replace(' ', ', ');
}

/** A few words on a move. A result says all that matters. */
export function announcement(game: State, events: readonly GameEvent[]): string {
  const last = events.at(-1)?.type;
  if (last === 'won') return `You won in ${(elapsed(game.progress, 0) / 1000).toFixed(3)} seconds.`;
  if (last === 'lost') return 'You hit a mine. Game lost.';
  return events.flatMap((event) => wordsFor(game, event) ?? []).join(' ');
}

function wordsFor(game: State, event: GameEvent): string | undefined {
  switch (event.type) {
    case 'opened':
      return event.squares.length === 1 && isOpen(game.field, event.squares[0])
        ? `Opened: ${spokenName(lookOf(game, event.squares[0]))}.`
        : `Opened ${counted(event.squares.length, 'square')}.`;
    case 'marked': {
      const mark = { flag: 'Flagged', question: 'Question mark', covered: 'Unmarked' }[event.cover];
      return `${mark}. ${counterWords(minesLeft(game))}.`;
    }
    case 'takenBack':
      return 'Taken back. Play on.';
    case 'armed':
      return 'You have another shield.';
    case 'shielded':
      return 'A shield took the blast.';
    case 'defused':
      return `The defuser flagged ${counted(event.squares.length, 'bomb')}.`;
    case 'hidden':
      return `${counted(event.squares.length, 'square')} covered again.`;
    default:
      return undefined;
  }
}

export function counterWords(left: number): string {
  return left < 0 ? 'More flags than mines' : `${counted(left, 'mine')} left`;
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
