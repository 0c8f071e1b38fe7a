import { expect, test } from 'vitest';
import { describeProblems } from '../../../../../src/games/pairs/cardsets/importing/problems';
import { readManifest } from '../../../../../src/games/pairs/cardsets/importing/read-manifest';
import { gif, read, text, wav } from './sample-files';

test('every bad file is named, with its cause', () => {
  const problems = Array.from({ length: 50 }, (_, n) => ({
    path: `${n}`,
    cause: `Cause ${n % 5}.`,
  }));
  const paragraphs = describeProblems(problems).split('\n\n');
  for (const { path, cause } of problems) {
    expect(paragraphs.find((words) => words.includes(`"${path}"`))).toContain(cause);
  }
});

test('a second sound of one name is not said to lack a picture', async () => {
  const { problems } = await read({
    'a.gif': gif(1),
    'b.gif': gif(1),
    'a.au': wav(1),
    'a.wav': wav(1),
  });
  expect(problems).toEqual([{ path: 'a.wav', cause: expect.stringMatching(/only one sound/) }]);
});

const long = 'Licence. '.repeat(500);

test.each([
  `<!-- ${long} -->`,
  `<?note ${long}?>`,
  ' '.repeat(2000),
  ' '.repeat(1022),
  '<!-- a -->'.repeat(500),
])('what follows a long preamble decides whether a file is an SVG (%#)', async (preamble) => {
  const { sets, problems, others } = await read({
    'a.svg': text(`${preamble}<svg/>`),
    b: text(`${preamble}<svg/>`),
    'c.xml': text(`<?xml version="1.0"?>${preamble}<notes/>`),
  });
  expect([sets[0].cards.pairs.length, problems, others.length]).toEqual([2, [], 1]);
});

test.each([
  ['{\n"a": 1\n"b": 2\n}', 'line 3 has a mistake at or just before ‘"b": 2’'],
  ['{\r\n"a": 1,\r\n}', 'line 3 has'],
  ['{\n"a": “b”}', 'line 2 has'],
  ['{\n\n\n// note\n}', 'line 4 has'],
  ['{\n"a": "b\n}', 'line 2 has'],
  ['{\n"a": [1,', 'it ends too soon, on line 2'],
  ['['.repeat(100_000), 'It is not JSON'],
  [' ', 'The file is empty'],
  [undefined, 'nor any other text'],
])('a manifest that is not JSON says where (%#)', (json, words) => {
  expect(() => readManifest(json)).toThrow(words);
});

const first = { name: 'A', text: 'A' };
const good = { version: 1, name: 'Set', cardSize: { width: 9, height: 9 }, pairs: [{ first }] };
const withFace = (second) => ({ pairs: [{ first }, { first, second }] });

test.each([
  [
    withFace({ name: '4', text: 4 }),
    'In pair 2, "second.text" should be text in quotation marks, but is 4.',
  ],
  [withFace({ text: '4' }), 'In pair 2, "second.name" is missing.'],
  [withFace({ name: '4' }), 'In pair 2, "second" needs a "picture" or a "text".'],
  [withFace('4'), 'In pair 2, "second" should be a group in curly brackets, but is "4".'],
  [
    withFace({ name: '', picture: { file: 'a', pixelArt: 1 } }),
    '"second.picture.pixelArt" should be true or false, but is 1.',
  ],
  [withFace({ name: '', text: 'a'.repeat(1001) }), 'has 1,001 characters, and the limit is 1,000.'],
  [{ pairs: [null] }, 'Pair 1 should be a group in curly brackets, but is null.'],
  [{ pairs: {} }, '"pairs" should be a list in square brackets, but is {...}.'],
  [{ pairs: Array(201).fill({ first }) }, '"pairs" has 201 entries, and the limit is 200.'],
  [{ pairs: Array(10).fill({}) }, 'In pair 8, "first" is missing. There are 2 more like these.'],
  [{ version: '1' }, '"version" should be 1, but is "1".'],
  [
    { cardSize: { width: 0, height: [] } },
    '"cardSize.width" should be more than 0, but is 0. "cardSize.height" should be a number, but is [...].',
  ],
])('a mistake in a manifest is put in plain words (%#)', (changes, words) => {
  expect(() => readManifest(JSON.stringify({ ...good, ...changes }))).toThrow(words);
});
