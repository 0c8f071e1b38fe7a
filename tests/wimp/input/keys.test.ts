import { expect, test } from 'vitest';
import { isPlainKey, shortcutOf } from '../../../src/wimp/input/keys';

const press = (init: KeyboardEventInit) => new KeyboardEvent('keydown', init);
const altGr = { ctrlKey: true, altKey: true, modifierAltGraph: true };

test.each([
  ['Caps Lock', 'KeyF', 'F', 'f'],
  ['Russian', 'KeyF', 'а', 'f'],
  ['Russian with Caps Lock', 'KeyH', 'Р', 'h'],
  ['Russian', 'Comma', 'б', ','],
  ['Russian', 'Slash', '.', '.'],
  ['Greek', 'KeyF', 'φ', 'f'],
  ['Greek', 'KeyQ', ';', 'q'],
  ['Hebrew', 'KeyP', 'פ', 'p'],
  ['Hebrew', 'KeyQ', '/', 'q'],
  ['Hebrew', 'KeyW', "'", 'w'],
  ['Arabic', 'KeyB', 'لا', 'b'],
  ['Arabic', 'Period', 'ز', '.'],
  ['Persian', 'Digit2', '۲', '2'],
  ['Thai', 'KeyH', '้', 'h'],
  ['Thai', 'Minus', 'ข', '-'],
  ['Hindi', 'KeyF', 'ि', 'f'],
  ['Hindi', 'Equal', 'ृ', '='],
  ['Korean', 'KeyF', 'ㄹ', 'f'],
  ['AZERTY', 'KeyQ', 'a', 'a'],
  ['AZERTY', 'KeyM', ',', ','],
  ['AZERTY', 'Digit6', '-', '-'],
  ['Dvorak', 'KeyY', 'f', 'f'],
  ['Dvorak', 'KeyF', 'u', 'u'],
  ['Dvorak', 'KeyQ', "'", "'"],
  ['Dvorak', 'KeyW', ',', ','],
  ['Dvorak', 'KeyZ', ';', ';'],
  ['BÉPO', 'KeyW', 'é', 'é'],
  ['Turkish', 'KeyI', 'ı', 'ı'],
  ['Turkish F', 'KeyX', 'Ö', 'ö'],
])('%s: %s types %s and stands for %s, with Ctrl too', (_, code, key, shortcut) => {
  expect(shortcutOf(press({ code, key }))).toBe(shortcut);
  expect(shortcutOf(press({ code, key, ctrlKey: true }))).toBe(shortcut);
});

test('a sign typed with AltGr is a plain key, and is itself', () => {
  expect(isPlainKey(press({ key: '+', ...altGr }))).toBe(true);
  expect(shortcutOf(press({ code: 'KeyM', key: 'µ', ...altGr }))).toBe('µ');
  expect(shortcutOf(press({ code: 'KeyQ', key: '/', ...altGr }))).toBe('/');
});

test.each([
  { key: '+', ctrlKey: true },
  { key: '+', ctrlKey: true, altKey: true },
  { key: 'а', ctrlKey: true },
  { key: 'f', ...altGr },
  { key: 'ArrowLeft', ...altGr },
])("%j is the browser's", (init) => {
  expect(isPlainKey(press(init))).toBe(false);
});
