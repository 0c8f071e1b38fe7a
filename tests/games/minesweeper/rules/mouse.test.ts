import { expect, test } from 'vitest';
import { stepMouse } from '../../../../src/games/minesweeper/rules/mouse';

const buttons = { l: 'left', m: 'middle', r: 'right' };

test.each([
  // A capital is a press, and a small letter a release.
  ['a click opens on release', 'Ll', '- open', 'idle'],
  ['a right click marks on press', 'Rr', 'mark -', 'idle'],
  ['left then right does not flag', 'LR', '- -', 'both'],
  ['both, left let go first', 'LRlr', '- - chord -', 'idle'],
  ['both, right let go first, opens nothing after', 'LRrl', '- - chord -', 'idle'],
  ['the one and a half click', 'RLlr', 'mark - chord -', 'idle'],
  ['right held, left clicked twice', 'RLlLl', 'mark - chord - chord', 'right'],
  ['left held, right clicked twice', 'LRrRr', '- - chord - chord', 'spent'],
  ['the middle button chords', 'Mm', '- chord', 'idle'],
  ['the middle button is ignored during a click', 'LMml', '- - - open', 'idle'],
  ['a release without its press does nothing', 'lrm', '- - -', 'idle'],
])('%s', (_, changes, expectedActions, expectedState) => {
  let state = 'idle';
  const actions = [...changes].map((letter) => {
    const type = letter in buttons ? 'release' : 'press';
    const step = stepMouse(state, { type, button: buttons[letter.toLowerCase()] });
    state = step.state;
    return step.action ?? '-';
  });
  expect([actions.join(' '), state]).toEqual([expectedActions, expectedState]);
});
