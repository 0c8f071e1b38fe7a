// Draws the desktop's tiles into src/wimp/art. Run it with `node scripts/draw-textures.js`.
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const generator = xoroshiro128plus(37);
generator.jump();
const chance = () => uniformFloat64(generator);

/** Smooth noise from 0 to 1 that wraps at the tile's edges. */
function clouds(size, cells) {
  const corners = Array.from({ length: cells * cells }, chance);
  const corner = (x, y) => corners[(y % cells) * cells + (x % cells)];
  const blend = (a, b, t) => a + (b - a) * t * t * (3 - 2 * t);
  return (x, y) => {
    const [u, v] = [(x * cells) / size, (y * cells) / size];
    const [left, top] = [Math.floor(u), Math.floor(v)];
    const along = (row) => blend(corner(left, row), corner(left + 1, row), u - left);
    return blend(along(top), along(top + 1), v - top);
  };
}

function chunk(type, bytes) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(bytes)]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(body.length - 4);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** Saves a PNG of up to four greys. Index 0 is clear, so that the colour behind shows. */
function saveTile(name, width, height, greys, indexAt) {
  const header = Buffer.from([0, 0, 0, width, 0, 0, 0, height, 2, 3, 0, 0, 0]);
  const stride = width / 4 + 1;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      rows[y * stride + 1 + (x >> 2)] |= indexAt(x, y) << (6 - 2 * (x & 3));
    }
  }
  const png = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk(
      'PLTE',
      [0, ...greys].flatMap((grey) => [grey, grey, grey]),
    ),
    chunk('tRNS', [0]),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', []),
  ]);
  writeFileSync(new URL(`../src/wimp/art/${name}.png`, import.meta.url), png);
}

const [broad, fine] = [clouds(80, 8), clouds(80, 20)];
saveTile('stone', 80, 80, [0x88, 0x44], (x, y) => {
  const light = 0.12 * broad(x, y) + 0.2 * fine(x, y) + 0.68 * chance();
  return light > 0.63 ? 1 : light < 0.2 ? 2 : 0;
});

const [veins, wobble, patches] = [clouds(104, 4), clouds(104, 17), clouds(104, 7)];
saveTile('marble', 104, 104, [0xbb], (x, y) => {
  const onVein = Math.abs(0.8 * veins(x, y) + 0.2 * wobble(x, y) - 0.5) < 0.014;
  return Number(chance() < (onVein ? 0.45 : 0.2 * patches(x, y) ** 3));
});

saveTile('speckle', 96, 18, [0xdd, 0xff], (x, y) => {
  const light = chance() - y / 36;
  return light > 0.7 ? 2 : light > 0.3 ? 1 : 0;
});

saveTile('mottle', 24, 24, [0x77], () => Number(chance() < 0.45));
