import { expect, test } from 'vitest';
import { sheetsFromFile } from '../../../../../src/games/pairs/cardsets/word-lists/from-file';
import { tableOf } from '../../../../../src/games/pairs/cardsets/word-lists/table';
import { wordListOf } from '../../../../../src/games/pairs/cardsets/word-lists/word-list';
import { noRealFiles, realBytes } from '../../../../support/real-files';
import { zipOf } from '../../../../support/zips';

/** The pairs, and then the number and cause of each row that was left out. */
async function read(content) {
  const table = tableOf((await sheetsFromFile(new Blob([content]))).sheets[0]);
  const { entries, leftOut } = wordListOf(table, table.columns);
  const causes = leftOut.map(({ row, cause }) => `${row} ${cause}`);
  return [...entries.map((sides) => sides.join('|')), ...causes].join(' ¦ ');
}

test.skipIf(noRealFiles).each([
  ['filtered-rows.xlsx', 'dog|Hund ¦ cat|Katze ¦ water|Wasser ¦ 1 header ¦ 4 hidden ¦ 5 hidden'],
  ['errors.xlsx', 'dog|Hund ¦ tree|Baum ¦ 2 error ¦ 3 error'],
  ['builtin-formats.xlsx', /^1,235\|.* ¦ 1,234\.50\|.* ¦ \$1,235\|.* ¦ 1 date ¦ 2 date$/],
  ['anki-powers.txt', '2³|8 ¦ 10²|100 ¦ 3²|9'],
  ['anki-cloze.txt', 'Der Hund bellt|dog ¦ Die Katze schläft|cat'],
  ['anki-old.txt', 'dog|der Hund ¦ cat|die Katze ¦ house|das Haus'],
  ['anki-comment.txt', 'dog|Hund ¦ cat|Katze'],
  ['anki-img.txt', '3 picture ¦ 4 picture'],
  ['anki-from-a-spreadsheet.csv', 'School|Schule ¦ sun|Sonne ¦ street|Straße'],
])('%s', async (name, result) => {
  const given = await read(realBytes('awkward', `lists/${name}`));
  expect(given).toEqual(typeof result === 'string' ? result : expect.stringMatching(result));
});

test.each([
  ['#html:true\nH<sub>2</sub>O\twater\nx<sup>π</sup>\ty', 'H₂O|water ¦ 3 formatting'],
  ['#html:true\n\\(x^2\\)\tsquare\n[sound:a.mp3]\ta\nb\tc', 'b|c ¦ 2 formatting ¦ 3 sound'],
  ['#html:true\na\tb\t[sound:a.mp3]\nc\td\t<img src=c.png>', 'a|b ¦ c|d'],
  ['#html:false\n<b>a</b>\tb', '<b>a</b>|b'],
  ['#html:true\n{{c1::a {{c2::b}}::hint}} c {{c3::d}}\t', '[hint] c […]|a b, d'],
  ['# mine\n#separator:;;\n#tags column:3;\n#new:1\n#1;eins;x\nb;c;y', '#1|eins ¦ b|c'],
  ['#deck:Mine\n#columns:Foo,Bar\na,b\nc,d', 'a|b ¦ c|d ¦ 2 header'],
  ['<br>\tline break\n<b>x</b>\tbold', '<br>|line break ¦ <b>x</b>|bold'],
])('the notes %j give what Anki shows', async (text, result) => {
  expect(await read(text)).toBe(result);
});

/** No part has its usual name. */
async function workbook(sheets, formats = [0]) {
  const link = (type, target, id = type) =>
    `<Relationship Id="${id}" Type="http://example.org/${type}" Target="${target}"/>`;
  const each = (write) => sheets.map((_, index) => write(index)).join('');
  const parts = {
    '_rels/.rels': link('officeDocument', '/book/main.xml'),
    'book/main.xml': each((index) => `<x:sheet name="S${index}" r:id="s${index}"/>`),
    'book/_rels/main.xml.rels':
      each((index) => link('worksheet', `../Page%20${index}.xml`, `s${index}`)) +
      link('styles', './looks.xml'),
    'book/looks.xml': `<cellXfs>${formats.map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`,
    ...Object.fromEntries(sheets.map((xml, index) => [`page ${index}.xml`, xml])),
  };
  const encoded = Object.entries(parts).map(([path, xml]) => [path, new TextEncoder().encode(xml)]);
  return new Blob([await zipOf(Object.fromEntries(encoded))]);
}
const word = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const row = (...words) => `<row>${words.map(word).join('')}</row>`;

test('a hidden column is passed over, unless it is the only partner', async () => {
  const hidden = '<col min="2" max="2" hidden="1"/>';
  expect(await read(await workbook([hidden + row('a', 'b', 'c')]))).toBe('a|c');
  expect(await read(await workbook([hidden + row('a', 'b')]))).toBe('1 hidden-cell');
});

test('a raised digit in a cell stays raised', async () => {
  const power = '<r><t>2</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>';
  const sheet = `<row><c t="inlineStr"><is>${power}</is></c>${word('8')}</row>`;
  expect(await read(await workbook([sheet]))).toBe('2³|8');
});

test('every built-in format but General and Text formats a number', async () => {
  const ids = Array.from({ length: 82 }, (_, id) => id);
  const sheet = ids.map((id) => `<row><c s="${id}"><v>45000.126</v></c></row>`).join('');
  const [{ rows }] = (await sheetsFromFile(await workbook([sheet], ids))).sheets;
  expect(ids.filter((id) => rows[id].cells[0] === '45000.126')).toEqual([0, 23, 24, 25, 26, 49]);
});

test('only the wanted sheet is read, so another may be too large', async () => {
  const book = await workbook([' '.repeat(9e6), '', row('a', 'b')]);
  const { sheets } = await sheetsFromFile(book, 'en', 1);
  expect(sheets.map(({ name, rows }) => `${name}:${rows.length}`)).toEqual(['S0:0', 'S2:1']);
  expect((await sheetsFromFile(book)).sheets).toHaveLength(2);
  await expect(sheetsFromFile(book, 'en', 0)).rejects.toThrow('a sheet of more than');
});
