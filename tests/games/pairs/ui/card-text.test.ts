import { expect, test } from 'vitest';
import { directionOf } from '../../../../src/games/pairs/ui/faces/text-layout';
import { unbreakablePieces } from '../../../../src/games/pairs/ui/faces/line-breaks';
import { formatList, t, withoutIsolates } from '../../../../src/lib/words';

test.each([
  ['der  Schmetterling', 'der |Schmetterling'],
  ["l'arc-en-ciel", "l'arc-|en-|ciel"],
  ['« Bonjour ! » dit-il', '« Bonjour ! » |dit-|il'],
  ['1/2 10\u00a0kg', '1/2 |10\u00a0kg'],
  ['你好，世界。', '你好，|世界。'],
  ['我（学生）', '我|（学生）'],
  ['ฉันชอบกินข้าว', 'ฉัน|ชอบ|กิน|ข้าว'],
])('"%s" may break as %s', (text, pieces) => {
  expect(unbreakablePieces(text).join('|')).toBe(pieces);
});

test("a card's first letter gives its direction", () => {
  expect(['שלום!', '3 كتب', 'the word שלום', '42'].map(directionOf).join()).toBe('rtl,rtl,ltr,ltr');
});

test('right-to-left text is isolated in a message, and other text is left as it is', () => {
  const message = (name) => t('Delete "{name}"?', { name });
  expect(message('שלום!')).toBe('Delete "\u2068שלום!\u2069"?');
  expect(message('Tiere!')).toBe('Delete "Tiere!"?');
  expect(formatList(['א', 'b'])).toBe('\u2068א\u2069 and b');
  expect(withoutIsolates(message('שלום!'))).toBe('Delete "שלום!"?');
});
