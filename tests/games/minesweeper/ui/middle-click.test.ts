import { expect, test } from 'vitest';
import { applyInput } from '../../../../src/games/minesweeper/rules/input';
import { followPointer } from '../../../../src/games/minesweeper/ui/field/field-pointer';
import { gameOn } from '../rules/drawn-field';

const buttons = { l: { button: 0, bit: 1 }, m: { button: 1, bit: 4 }, r: { button: 2, bit: 2 } };

test.each([
  // A capital is a press, and a small letter a release.
  ['Mm', { left: 0, right: 0, chord: 1 }],
  ['LMml', { left: 1, right: 0, chord: 1 }],
  ['LMlm', { left: 1, right: 0, chord: 1 }],
  ['RMmrMm', { left: 0, right: 1, chord: 2 }],
])('the middle button chords in %s', (changes, clicks) => {
  const game = gameOn(['.*.']);
  const field = Object.assign(document.createElement('div'), { setPointerCapture: () => {} });
  const following = new AbortController();
  followPointer(field, game.field, following.signal, {
    handling: () => ({ middleChords: true }),
    oninput: (input) => applyInput(game, { ...input, x: 0, y: 0 }),
    onhold: () => {},
  });
  let held = 0;
  for (const letter of changes) {
    const { button, bit } = buttons[letter.toLowerCase()];
    const type = held === 0 ? 'pointerdown' : held === bit ? 'pointerup' : 'pointermove';
    held ^= bit;
    const mouse = { pointerType: 'mouse', button, buttons: held };
    field.dispatchEvent(Object.assign(new Event(type), mouse));
  }
  following.abort();
  expect(game).toMatchObject({ clicks, mouse: 'idle' });
});
