import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { writeZip } from '../../../../../src/lib/zip/write-zip';
import { describeProblems } from '../../../../../src/games/pairs/cardsets/importing/problems';
import { sprite, spriteFile } from '../../../../lib/sprites/build-sprites';
import { decoders, gif, read, sprites, text, wav } from './sample-files';
import { zipOf } from '../../../../support/zips';
import { noRealFiles, realBytes } from '../../../../support/real-files';

/** Each set as its cards' names, with a star for a sound. */
const outline = ({ sets }) =>
  Object.fromEntries(
    sets.map(({ name, cards }) => [
      name,
      cards.pairs
        .map(({ first }) => first.name.replace('picture ', '') + (first.sound ? '*' : ''))
        .join(' '),
    ]),
  );

const best = sprites('0', '1', '5', 'null');
const worse = sprites('7', '8', 'null');
const clutter = {
  '__MACOSX/Café/._Sprites': text('x'),
  'Café/.DS_Store': text('x'),
  'Café/Thumbs.db': text('x'),
};

test.each([
  ['a folder', { 'Café/Sprites': worse, 'Café/Sprites22': best, 'Café/Sounds/1': wav(9) }],
  [
    'suffixes',
    { 'Café/Sprites23,ff9': worse, 'Café/Sprites,FF9': best, 'Café/Sounds/1,fb1': wav(9) },
  ],
  ['other cases', { 'Café/SPRITES22': best, 'Café/sprites': worse, 'Café/sounds/01.WAV': wav(9) }],
  ['wrong extensions', { 'Café/Sprites22.png': best, 'Café/Sounds/1.mp3': wav(9) }],
  ["a Mac's accents", { 'Cafe\u0301/Sprites': best, 'Cafe\u0301/Sounds/1': wav(9) }],
  [
    'wrapping and clutter',
    { 'a.zip': await zipOf({ 'b/Café/Sprites': best, 'b/Café/Sounds/1': wav(9), ...clutter }) },
  ],
  ['a zip with no folder', { 'Café.zip': await zipOf({ Sprites22: best, 'Sounds/1': wav(9) }) }],
  [
    'a zip with a type suffix',
    { 'Café,a91': await zipOf({ './Sprites': best, './Sounds/1': wav(9) }) },
  ],
])('a RISC OS set is the same with %s', async (_, files) => {
  const found = await read(files);
  expect(outline(found)).toEqual({ Café: '0 1* 5' });
  expect(found).toMatchObject({ problems: [], passedOver: [] });
});

test('an Armadeus sound is known by its type in a RISC OS zip', async () => {
  const files = [
    { path: 'Pets/Sprites', bytes: best, fileType: 0xff9 },
    { path: 'Pets/Sounds/5', bytes: Uint8Array.of(100, 1, 2, 3), fileType: 0xd3c },
  ];
  expect(outline(await read({ 'a.zip': await writeZip(files, new Date(0)) }))).toEqual({
    Pets: '0 1 5*',
  });
});

test('the flat layout gives one set for each name', async () => {
  const files = { Cats: worse, Cats22: best, Cats23: worse, 'Dogs23,ff9': worse, Party2022: best };
  expect(outline(await read(files))).toEqual({ Cats: '0 1 5', Dogs: '7 8', Party2022: '0 1 5' });
});

test('a whole application gives its sets, and lists the other folders', async () => {
  const found = await read({
    '!Pairs/!Sprites': sprites('!pairs'),
    '!Pairs/!Run': text('| Run'),
    '!Pairs/Help/a.gif': gif(1),
    '!Pairs/Help/b.gif': gif(2),
    '!Pairs/Cards/One/Sprites': best,
    '!Pairs/Cards/One/Preview.gif': gif(1),
    '!Pairs/Cards/Two/Sprites': worse,
    '!Pairs/Cards/Icons/Sprites': sprites('file_fff'),
    '!Pairs/Cards/Notes/ReadMe': text('Hello'),
  });
  expect(outline(found)).toEqual({ One: '0 1 5', Two: '7 8' });
  expect(found.passedOver).toEqual(['!Pairs/Cards/Icons', '!Pairs/Cards/Notes', '!Pairs/Help']);
  expect(found.problems).toEqual([]);
});

test('pictures are named after their files, and take the sounds of the same name', async () => {
  const { sets, problems } = await read({
    'Zoo/Sea_lion.PNG': gif(300, 200),
    'Zoo/sea lion.wav': wav(9),
    'Zoo/ant.svg': text('<svg xmlns="http://www.w3.org/2000/svg"/>'),
    'Zoo/Sounds/ant.svg.wav': wav(9),
    'Zoo/Mr. Fox': gif(5),
    'Zoo/Back.gif': gif(300, 400),
  });
  expect(outline({ sets })).toEqual({ Zoo: 'ant* Mr. Fox Sea lion*' });
  expect(sets[0].cards).toMatchObject({
    back: { type: 'image/gif' },
    cardSize: { width: 83, height: 111 },
  });
  expect(problems).toEqual([]);
});

test('photos in a folder each are one set', async () => {
  expect(outline(await read({ 'Trip/a/a.gif': gif(1), 'Trip/b/b.gif': gif(2) }))).toEqual({
    Trip: 'a b',
  });
});

test('a picture that joins no set is named', async () => {
  const found = await read({
    '!Trip/a.gif': gif(1),
    '!Trip/Day/b.gif': gif(2),
    '!Trip/Day/c.gif': gif(3),
  });
  expect(outline(found)).toEqual({ Day: 'b c' });
  expect(describeProblems(found.problems)).toMatch(
    /^"!Trip\/a.gif" cannot be used.*only one picture/,
  );
});

test('a long sound is cut to what a card plays', async () => {
  const { sets } = await read({ a: gif(1), b: gif(2), 'a.wav': wav(8000 * 60) });
  expect(sets[0].cards.pairs[0].first.sound.bytes.byteLength).toBe(44 + 2 * 8000 * 10);
});

test.each([
  ['c.gif', gif(13), /damaged/],
  ['c.jpg', text('Not a picture'), /damaged, or is not/],
  ['c.gif', gif(20_000), /100 megapixels/],
  ['c.heic', Uint8Array.from([0, 0, 0, 24, ...text('ftypheic\0\0\0\0mif1heic')]), /HEIC.*JPEG/],
  ['c.arc', text('Archive\0 and more'), /ArcFS/],
  ['a.voc', text('Creative Voice File\x1a and more'), /Creative VOC/],
  ['a.wav', wav(100).slice(0, 30), /cut short/],
  ['z.wav', wav(9), /No picture has the same name/],
  ['c.zip', (await zipOf({ a: gif(1) })).slice(0, 60), /cut short/],
])('%s is named with its cause, and the rest is offered', async (name, bytes, cause) => {
  const found = await read({ 'Set/a.gif': gif(1), 'Set/b.gif': gif(2), [`Set/${name}`]: bytes });
  expect(outline(found)).toEqual({ Set: 'a b' });
  expect(describeProblems(found.problems)).toContain(`"Set/${name}" cannot be used.`);
  expect(found.problems).toEqual([{ path: `Set/${name}`, cause: expect.stringMatching(cause) }]);
});

test('one bad sprite is named, and a bad file gives way to the next best', async () => {
  const oneBad = spriteFile([
    sprite({ name: '0' }),
    sprite({ name: '1', mode: 7 }),
    sprite({ name: '2' }),
  ]);
  const found = await read({ 'A/Sprites22': best.slice(0, 70), 'A/Sprites': oneBad });
  expect(outline(found)).toEqual({ A: '0 2' });
  expect(describeProblems(found.problems)).toMatch(
    /"A\/Sprites22".*cut short.*"A\/Sprites".*Sprite "1"/s,
  );
});

test('too many pictures are refused before any is decoded', async () => {
  const shrinkPicture = vi.fn();
  const files = Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`Big/${n}.gif`, gif(1)]));
  const found = await read(files, { ...decoders, shrinkPicture });
  expect(describeProblems(found.problems)).toMatch(/"Big".*201 pictures, and the limit is 200/);
  expect(shrinkPicture).not.toHaveBeenCalled();
});

test('no more than three pictures are decoded at once', async () => {
  let inHand = 0;
  let most = 0;
  async function shrinkPicture(...picture) {
    most = Math.max(most, ++inHand);
    const shrunk = await decoders.shrinkPicture(...picture);
    inHand--;
    return shrunk;
  }
  const files = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`${n}.gif`, gif(1)]));
  expect((await read(files, { ...decoders, shrinkPicture })).sets[0].cards.pairs).toHaveLength(40);
  expect(most).toBeLessThanOrEqual(3);
});

test('any truncation or changed byte of a zipped set gives sets or problems', async () => {
  const whole = await zipOf({
    'A/Sprites': best,
    'A/Sounds/1': wav(9),
    'B/a': gif(1),
    'B/b': gif(2),
  });
  const place = fc.nat(whole.length - 1);
  const spoilt = fc.oneof(
    place.map((length) => whole.slice(0, length)),
    fc.tuple(place, fc.nat(255)).map(([at, byte]) => whole.with(at, byte)),
  );
  await fc.assert(
    fc.asyncProperty(spoilt, async (bytes) => {
      const { sets, problems, others } = await read({ 'Sets.zip': bytes });
      expect(sets.length + problems.length + others.length).toBeGreaterThan(0);
    }),
    { numRuns: 300 },
  );
});

test.skipIf(noRealFiles).each([
  ['sjis.zip', ['いぬ', 'ねこ', 'ソファ']],
  ['cp866.zip', ['Кошка', 'Собака']],
])('every card of %s arrives under its own name', async (name, cards) => {
  const { sets, problems } = await read({ [name]: realBytes('awkward', name) });
  expect(problems).toEqual([]);
  expect(sets.map((set) => set.cards.pairs.map(({ first }) => first.name).sort())).toEqual([cards]);
});
