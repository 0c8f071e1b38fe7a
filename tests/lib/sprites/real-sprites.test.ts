import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { looksLikeSpriteFile, readSprites } from '../../../src/lib/sprites/read-sprites';
import { noRealFiles, realBytes, realJson, realPath } from '../../support/real-files';

describe.skipIf(noRealFiles)('real files', () => {
  test('every sprite decodes to its expected pixels', () => {
    const files = realJson('sprites/expected.json');
    expect(files.length).toBeGreaterThan(0);
    for (const { file, sprites } of files) {
      const read = readSprites(realBytes('sprites', file)).map(({ pixels, ...sprite }) => ({
        ...sprite,
        sha256: createHash('sha256').update(pixels).digest('hex'),
      }));
      expect(read, file).toEqual(sprites.map(({ bitsPerPixel, masked, ...sprite }) => sprite));
    }
  });

  test('no zip or replay is taken for a sprite file', () => {
    const others = ['riscos-zips', 'replays'].flatMap((folder) =>
      readdirSync(realPath(folder)).map((name) => `${folder}/${name}`),
    );
    expect(others.length).toBeGreaterThan(0);
    expect(others.filter((file) => looksLikeSpriteFile(realBytes(file)))).toEqual([]);
  });
});
