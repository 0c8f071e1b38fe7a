import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWordList } from '../../../../../src/games/pairs/cardsets';
import { listCsv } from '../../../../../src/games/pairs/cardsets/exporting/list-csv';
import { withoutIsolates } from '../../../../../src/lib/words';
import { noRealFiles, realBytes } from '../../../../support/real-files';
import { zipOf } from '../../../../support/zips';

const utf8 = (text) => new TextEncoder().encode(text);
const read = async (text, choices) =>
  (await readWordList(typeof text === 'string' ? utf8(text) : text, choices))
    .map((pair) => pair.join('|'))
    .join(' ¦ ');
const refusal = (text) => read(text).catch(({ message }) => withoutIsolates(message));

test.each([
  ['commas', '"Tür, die",door\nÖl,oil\nKäse,cheese'],
  ['semicolons and old Mac lines', 'Tür, die;door\rÖl;oil\rKäse;cheese\r'],
  ['tabs that line the words up', 'Tür, die\tdoor\nÖl\t\toil\nKäse\t\tcheese'],
  ['mixed dashes', 'Tür, die - door\nÖl – oil\nKäse = cheese'],
  ['bullets', '- Tür, die - door\n- Öl - oil\n- Käse - cheese'],
  ['numbers from a word processor', '1.\tTür, die = door\n2.\tÖl = oil\n3.\tKäse = cheese'],
  ['Persian numbers', '۱.\tTür, die = door\n۲.\tÖl = oil\n۳.\tKäse = cheese'],
  ['a row that lost its number', '1) Tür, die = door\nÖl = oil\n2) Käse = cheese'],
  ['rules and stray separators', 'Tür, die = door,\n-----\nÖl = oil,\n,,\nKäse = cheese,'],
  ['titles', 'Unit 3 - Home\nClass 7, May\n\nDE;EN\nTür, die;door\nÖl;oil\nKäse;cheese'],
  ['a divided title', 'Name:;Anna\n\nTerm;Definition\nTür, die;door\nÖl;oil\nKäse;cheese'],
  ['empty rows and columns', ';;;\n;Tür, die;;door\n;;;\n;Öl;;oil\n;Käse;;cheese'],
  ['row numbers under any header', 'Pos;Dings;Bums\n1;Tür, die;door\n2;Öl;oil\n3;Käse;cheese'],
  ["Excel's sep line", 'sep=;\nTür, die;door\nÖl;oil\nKäse;cheese'],
  ['Quizlet on one line', 'Tür, die\tdoor;Öl\toil;Käse\tcheese;'],
  [
    "Anki's notes",
    '#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n' +
      'A\t<b>T&uuml;r</b>,<br>die\tdoor[sound:a.mp3]\tx\nA\t"<i class=""a"">Öl</i>"\toil&nbsp;\t\nA\tKäse\tcheese\ty',
  ],
  ['UTF-16', Buffer.from('\ufeffTür, die\tdoor\r\nÖl\toil\r\nKäse\tcheese', 'utf16le')],
  ['Windows-1252', Buffer.from('Tür, die;door\nÖl;oil\nKäse;cheese', 'latin1')],
])('a list with %s gives the same pairs', async (_, list) => {
  expect(await read(list)).toBe('Tür, die|door ¦ Öl|oil ¦ Käse|cheese');
});

test.each([
  ['007,1/2\n=2+2,<b>4</b>', '007|1/2 ¦ =2+2|<b>4</b>'],
  ['1,eins\n2,zwei\n3,drei', '1|eins ¦ 2|zwei ¦ 3|drei'],
  ['5 - 2 = 3\n9 - 1 = 8', '5 - 2|3 ¦ 9 - 1|8'],
  ['laufen = run; walk\ngroß = big; tall', 'laufen|run; walk ¦ groß|big; tall'],
  ['1. Mai;May Day\n3. Oktober;Unity Day', '1. Mai|May Day ¦ 3. Oktober|Unity Day'],
  ['Deutsch;German\nHund;dog', 'Deutsch|German ¦ Hund|dog'],
  ['es;it\ner;he', 'es|it ¦ er|he'],
  ['"Hi" he said\ta\nb\tc', '"Hi" he said|a ¦ b|c'],
  ['Pets\n\ncat\ndog, big\nfish', 'cat|cat ¦ dog, big|dog, big ¦ fish|fish'],
  ['Pets\nDeutsch;Englisch\n;cat\n;dog\n;fish', 'cat|cat ¦ dog|dog ¦ fish|fish'],
  ['1. Mai\tMay Day\n2. Juni\tx', '1. Mai|May Day ¦ 2. Juni|x'],
  ['1. Mai = May 1st\n2. Juni = June 2nd', '1. Mai|May 1st ¦ 2. Juni|June 2nd'],
  ['a\t"\nb\tc\nd\t"', 'a|" ¦ b|c ¦ d|"'],
  ['";a\nb;c\n";d', '"|a ¦ b|c ¦ "|d'],
  ['a,"b\nc, d"\ne,f', 'a|b c, d ¦ e|f'],
  ['a\tb;c\td; e;f\tg;', 'a|b ¦ c|d; e ¦ f|g'],
  ['Year;ID;German;English;German example\n5;a;Hund;dog;x\n5;b;Tür;door;y', 'Hund|dog ¦ Tür|door'],
  ['cat;\ndog;', 'cat|cat ¦ dog|dog'],
])('%j is taken as typed', async (list, pairs) => {
  expect(await read(list)).toBe(pairs);
});

test.each([
  ['a,b\n\nc\nd,e', 'Row 3 has only one side.'],
  ['a,b\nHund, der,dog\nd,e', 'Row 2 has more parts'],
  [`a,b\nc,${'x'.repeat(81)}`, 'Row 2 has more than the 80 characters'],
  ['a,b,c\nd,e,f', 'Row 1 has more than two columns'],
  ['5 - 2,3\n9 - 1,8', 'divide the rows equally well'],
  [`Front,Back\n${'a,b\n'.repeat(201)}`, 'at most 200 pairs, so the list stops before row 202'],
  ['French,English', 'There are no words'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old Excel file'],
])('doubtful list %# is refused with its cause', async (list, cause) => {
  expect(await refusal(list)).toContain(cause);
});

test('the columns and the separator can be chosen', async () => {
  expect(await read('a,b,c\nd,e,f', { columns: [2, 0] })).toBe('c|a ¦ f|d');
  expect(await read('5 - 2,3\n9 - 1,8', { sheet: 1 })).toBe('5 - 2|3 ¦ 9 - 1|8');
});

test.skipIf(noRealFiles).each(['list-excel-german.csv', 'list-typed.txt'])('%s', async (name) => {
  expect(await read(realBytes('awkward', name))).toBe(
    'Hund, der|dog ¦ Käse, der|cheese ¦ Straße, die|street ¦ Tür, die|door ¦ Öl, das|oil',
  );
});

/** Each sheet is a list of rows, each the XML of its cells. */
function workbook(sheets) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  const link = (type, name = type) =>
    `<Relationship Id="${name}" Type="/${type}" Target="${name}.xml"/>`;
  const parts = {
    'workbook.xml': `<workbook>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</workbook>`,
    '_rels/workbook.xml.rels':
      each((name) => link('worksheet', name)) + link('sharedStrings') + link('styles'),
    'sharedStrings.xml':
      '<sst><si><r><t>犬</t></r><r><t>&amp;</t></r><rPh><t>イヌ</t></rPh></si></sst>',
    'styles.xml':
      '<numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>' +
      `<cellXfs>${[0, 164, 12, 9, 16].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`,
  };
  for (const name of names) parts[`${name}.xml`] = `<row>${sheets[name].join('</row><row>')}</row>`;
  return zipOf({
    '_rels/.rels': utf8(link('officeDocument', 'xl/workbook')),
    ...Object.fromEntries(Object.entries(parts).map(([at, xml]) => [`xl/${at}`, utf8(xml)])),
  });
}
const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;
const word = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;

test('a workbook gives its cells as they are shown', async () => {
  const rows = [
    number(7, 1) + number(0.5, 2),
    number(0.5, 3) + number(1.1 + 2.2),
    '<c t="s"><v>0</v></c><c><f>2+2</f></c>',
  ];
  expect(await read(await workbook({ Sums: rows, Empty: [] }))).toBe(
    '007|1/2 ¦ 50%|3.3 ¦ 犬&|=2+2',
  );
});

test('a workbook with two sheets, or a fraction that became a date, is not guessed at', async () => {
  const halves = [word('0.25') + word('quarter'), number(45293, 4) + word('half')];
  const both = await workbook({ One: [word('a') + word('b')], Two: halves });
  expect(await refusal(both)).toContain('"One" and "Two"');
  expect(await read(both, { sheet: 0 })).toBe('a|b');
  expect(await refusal(await workbook({ halves }))).toContain('Row 2 holds a date');
});

test('an exported list has no formula in it, and reads back the same', async () => {
  const awkward = [
    '1. Mai',
    '2. Mai',
    '- a',
    'German',
    'Meaning',
    '"',
    "'=1",
    '---',
    ',',
    'a  b',
    '#html:true',
    'a = b',
  ];
  const text = fc
    .oneof(fc.constantFrom(...awkward), fc.string(), fc.string({ unit: 'binary' }))
    // A card has one line, with no space around it.
    .map((s) => s.replace(/\p{Cc}/gu, '').trim())
    .filter(Boolean);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 2 }), async (sides) => {
      const pairs = sides.map(([a, b]) => ({ first: { text: a }, second: { text: b } }));
      const csv = listCsv({ pairs, languages: { first: 'de-CH' } });
      expect(csv).toMatch(/^\ufeff"German \(Switzerland\)","Meaning"\r\n/);
      expect(csv).not.toMatch(/^"?[=+@-]/m);
      expect(await readWordList(utf8(csv))).toEqual(sides);
    }),
    { numRuns: 150 },
  );
});
