import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanPicture } from '../../../src/lib/pictures/clean-picture';
import { crc32 } from '../../../src/lib/checksums';
import { noRealFiles, realBytes } from '../../support/real-files';
import { read } from '../../games/pairs/cardsets/importing/sample-files';

// Files are written here as text, a character for each byte.
const bytesOf = (file) => Uint8Array.from(Buffer.from(file, 'latin1'));
const textOf = (bytes) => Buffer.from(bytes).toString('latin1');
const clean = (file) => textOf(cleanPicture({ bytes: bytesOf(file).buffer }).bytes);
const big = (number, size) =>
  textOf(Buffer.from(number.toString(16).padStart(2 * size, '0'), 'hex'));
const little = (number, size) => [...big(number, size)].reverse().join('');

const exif = (orientation) =>
  `II*\0${little(8, 4)}\x02\0` +
  `\x0e\x01\x02\0${little(4, 4)}Home` +
  `\x12\x01\x03\0${little(1, 4)}${little(orientation, 4)}\0\0\0\0Home`;
const onlyTurned = `MM\0*${big(8, 4)}\0\x01\x01\x12\0\x03${big(1, 4)}\0\x06\0\0\0\0\0\0`;

const chunk = (name, data = '') =>
  big(data.length, 4) + name + data + big(crc32(bytesOf(name + data)), 4);
const png = (...chunks) =>
  `\x89PNG\r\n\x1a\n${chunk('IHDR', 'size')}${chunks.join('')}${chunk('IDAT', 'pixels')}${chunk('IEND')}`;
const pngLook = ['iCCP', 'gAMA', 'PLTE', 'tRNS', 'acTL'].map((name) => chunk(name, 'look'));
const pngNotes = ['tEXt', 'zTXt', 'iTXt', 'tIME', 'caBX'].map((name) => chunk(name, 'Home'));

const segment = (marker, data) => `\xff${marker}${big(data.length + 2, 2)}${data}`;
const scan = `${segment('\xda', 'head')}pix\xff\0els\xff\xd0more`;
const jpeg = (before, between = '') =>
  `\xff\xd8${before}${segment('\xc2', 'size')}${scan}${between}${scan}\xff\xd9`;
const jpegLook = segment('\xe2', 'ICC_PROFILE\0look') + segment('\xee', 'Adobe look');
const jpegNotes = [...'\xe1\xe2\xeb\xed\xfe']
  .map((marker) => segment(marker, 'Home\xff\xd9'))
  .join('');
const jfif = (thumbnail) => segment('\xe0', `JFIF\0density${thumbnail}`);

const frame = '!\xf9\x04wait\0,position\x80RGBrgb\x02\x03!;,\0';
const gif = (notes) =>
  `GIF89asize\x80\0\0RGBrgb!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0${frame}${notes}${frame};`;

const riff = (name, data) => name + little(data.length, 4) + data + '\0'.repeat(data.length % 2);
const webp = (flags, ...chunks) =>
  riff(
    'RIFF',
    `WEBP${riff('VP8X', `${flags}...size..`)}${riff('ICCP', 'look')}${riff('VP8L', 'pixel')}${chunks.join('')}`,
  );

const svgWith = (file) => `<svg><image href="data:image/png;base64,${btoa(file)}"/></svg>`;
const drawing =
  '<style><![CDATA[a>b{}]]></style><use xlink:href="#a" id="a>b"/><text>Zo\xeb</text>';
const xlink = 'xmlns:xlink="http://www.w3.org/1999/xlink"';

const samples = [
  ['a PNG', `${png(...pngNotes, chunk('eXIf', exif(1)), ...pngLook)}Home`, png(...pngLook)],
  ['a turned PNG', png(chunk('eXIf', exif(6))), png(chunk('eXIf', onlyTurned))],
  [
    'a JPEG',
    `${jpeg(jfif('\x01\x01Home') + jpegNotes + jpegLook, jpegNotes)}Home`,
    jpeg(jfif('\0\0') + jpegLook),
  ],
  [
    'a turned JPEG',
    jpeg(segment('\xe1', `Exif\0\0${exif(6)}`)),
    jpeg(segment('\xe1', `Exif\0\0${onlyTurned}`)),
  ],
  ['a GIF', `${gif('!\xfe\x04Home\0!\xff\x0bXMP DataXMP\x04Home\0')}Home`, gif('')],
  ['a WebP', webp('\x2c', riff('EXIF', exif(1)), riff('XMP ', 'Home!')), webp('\x20')],
  ['a turned WebP', webp('\x28', riff('EXIF', exif(6))), webp('\x28', riff('EXIF', onlyTurned))],
  [
    'an SVG',
    `<?xml version="1.0"?><!-- Home's --><?xpacket Home?><svg ${xlink} xmlns:ed="e" ed:file='Home'>` +
      `<title>Home</title><metadata><a><b/>Home</a></metadata><desc/><ed:view>Home</ed:view>${drawing}</svg>`,
    `<?xml version="1.0"?><svg ${xlink} xmlns:ed="e">${drawing}</svg>`,
  ],
  [
    "an SVG's doctype and style",
    `<!DOCTYPE svg [<!-- Home's --><!ENTITY a "<g/>">]><svg><style>/* Home */a{b:"/**/"}</style>&a;</svg>`,
    '<!DOCTYPE svg [<!ENTITY a "<g/>">]><svg><style>a{b:"/**/"}</style>&a;</svg>',
  ],
  ['a photo inside an SVG', svgWith(png(...pngNotes)), svgWith(png())],
  [
    'an SVG in UTF-16',
    textOf(
      Buffer.from(
        '\ufeff<?xml version="1.0" encoding="UTF-16"?><svg><!-- Home -->ë</svg>',
        'utf16le',
      ),
    ),
    textOf(Buffer.from('<svg>ë</svg>')),
  ],
];

test.each(samples)('%s loses its notes, and keeps all that shows', (_, noted, bare) => {
  expect(clean(noted)).toBe(bare);
  expect(clean(bare)).toBe(bare);
});

test('a damaged picture is cleaned without an error', () => {
  const files = fc.constantFrom(...samples.map(([, noted]) => noted));
  fc.assert(
    fc.property(files, fc.nat(), fc.nat(255), fc.nat(), (file, at, byte, length) => {
      const bytes = bytesOf(file).with(at % file.length, byte);
      expect(() => clean(textOf(bytes.subarray(0, length % (2 * file.length))))).not.toThrow();
    }),
    { numRuns: 2000 },
  );
});

test('pictures are cleaned as they are added', async () => {
  const noted = bytesOf('GIF89a\x01\0\x01\0\0\0\0!\xfe\x04Home\0;');
  const { sets } = await read({ 'a.gif': noted, 'b.svg': bytesOf('<svg><!-- Home --></svg>') });
  expect(sets[0].cards.pairs.map(({ first }) => textOf(first.picture.bytes))).toEqual([
    'GIF89a\x01\0\x01\0\0\0\0;',
    '<svg></svg>',
  ]);
});

test.skipIf(noRealFiles)('a photo loses its place and date', () => {
  const located = textOf(realBytes('awkward', 'located.png'));
  expect(located).toMatch(/2024.*GPS/s);
  expect(clean(located)).not.toMatch(/2024|GPS/);
});
