// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { linkBytes, linkText } from '../../../src/lib/link-text';
import { followLinks } from '../../../src/wimp/desktop/links';

vi.stubGlobal('addEventListener', () => {});

function opened(hash) {
  let given;
  history.replaceState(null, '', `/${hash}`);
  followLinks({
    applications: [{ id: 'pairs' }, { id: 'minesweeper' }],
    launch: ({ id }) => ({ use: (act) => act({ openLink: (link) => (given = { id, link }) }) }),
  });
  return given;
}

const anyId = fc.constantFrom('pairs', 'minesweeper');
const anyBytes = fc.uint8Array({ minLength: 2, maxLength: 60 }).map(linkText);
const punctuation = fc.string({ unit: fc.constantFrom(...'.,;:!?)]>\'" *”»。…'), maxLength: 3 });
const tracking = fc.constantFrom('', '?fbclid=IwAR0-x_1', '&utm_source=a%20b&utm_medium=c');

test('a link survives encoding, tracking and punctuation', () => {
  const anyLink = fc.oneof(anyBytes, fc.constantFrom('2026-12-28', 'today'));
  const parts = [anyId, anyLink, punctuation, tracking, punctuation, fc.nat(2)];
  fc.assert(
    fc.property(...parts, (id, link, before, tracked, after, encodings) => {
      let text = `${id}=${link}${before}${tracked}${after}`;
      for (let n = 0; n < encodings; n++) text = encodeURIComponent(text);
      expect(opened(`#${text}`)).toEqual({ id, link });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a link that is cut anywhere reaches its game, and is refused', () => {
  fc.assert(
    fc.property(anyId, anyBytes, tracking, (id, link, tracked) => {
      const whole = `#${id}=${link}`;
      for (let at = 2; at < whole.length; at++) {
        const given = opened(whole.slice(0, at) + tracked);
        expect([given.id, linkBytes(given.link)]).toEqual([id, undefined]);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('other text after a link is not dropped', () => {
  expect(opened('#minesweeper=2026-12-28.5').link).toBe('2026-12-28.5');
});

test.each(['', '#', '#top', '#pair=AQAB', '#pairsx'])('"%s" is no link', (hash) => {
  expect(opened(hash)).toBeUndefined();
});
