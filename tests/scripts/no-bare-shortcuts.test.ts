import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { noBareShortcuts } from '../../scripts/no-bare-shortcuts.js';

const config = {
  plugins: { own: { rules: { keys: noBareShortcuts } } },
  rules: { 'own/keys': 'error' },
};

test.each([
  ["event.key === 'f'", ['bare']],
  ["key !== '+'", ['bare']],
  ["switch (event.key) { case 'h': }", ['bare']],
  ['actions[event.key.toLowerCase()]', ['bare']],
  ["event.code === 'KeyF'", ['bare']],
  ["shortcutOf(event) === 'f'", []],
  ["event.key === ' ' || event.key === 'F2'", []],
])('of %s the linter says %j', (code, complaints) => {
  expect(new Linter().verify(code, config).map((it) => it.messageId)).toEqual(complaints);
});
