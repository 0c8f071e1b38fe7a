import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { messagesOf, translatedLanguages } from '../../scripts/catalogs.js';
import { contexts } from '../../src/games/pairs/cardsets/names-file';

const root = join(import.meta.dirname, '../../cardsets');
const sets = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());

const settingsOf = (set) => JSON.parse(readFileSync(join(root, set, 'set.json'), 'utf8'));
const linesOf = (set, file) =>
  readFileSync(join(root, set, file), 'utf8')
    .trim()
    .split(/\r?\n/);
const folders = sets.map((entry) => entry.name);

it.each(folders.filter((set) => settingsOf(set).wordsFor))(
  '%s has a different word for each picture',
  (set) => {
    expect(new Set(linesOf(set, 'words.txt')).size).toBe(
      linesOf(settingsOf(set).wordsFor, 'names.txt').length,
    );
  },
);

// Two cards with one word would match each other's pictures, as "le ballon" could.
it.each(['en', ...translatedLanguages()])('no two word cards are alike in %s', (tag) => {
  const words = messagesOf(tag)
    .filter(({ context }) => context === contexts.word)
    .map(({ translation }) => translation);
  expect(words.filter((word, place) => words.indexOf(word) !== place)).toEqual([]);
});

describe.each(folders.filter((set) => !settingsOf(set).wordsFor))('the %s set', (set) => {
  const read = (file: string) => readFileSync(join(root, set, file));
  const filesIn = (folder: string) => readdirSync(join(root, set, folder)).sort();
  const names = linesOf(set, 'names.txt');
  const numbered = (extension: string) => names.map((_, i) => `${i}.${extension}`).sort();
  const pictures = filesIn('.').filter((file) => file.endsWith('.svg'));
  const distinct = (files: string[]) => new Set(files.map((f) => read(f).toString('base64'))).size;

  it('has a different name for each card', () => {
    expect(new Set(names.filter(Boolean)).size).toBe(names.length);
  });

  it('has a different picture for each card, and a back', () => {
    // Second faces may be alike, as two sums have one answer.
    const firsts = pictures.filter((file) => !file.endsWith('b.svg'));
    expect(firsts).toEqual([...numbered('svg'), 'null.svg']);
    expect(distinct(firsts)).toBe(firsts.length);
    expect([0, names.length]).toContain(pictures.length - firsts.length);
  });

  it('has a different sound for each card, or else is spoken', () => {
    const { spoken = false } = settingsOf(set);
    expect(existsSync(join(root, set, 'Sounds'))).toBe(!spoken);
    if (spoken) return;
    expect(filesIn('Sounds')).toEqual(numbered('mp3'));
    expect(distinct(numbered('mp3').map((file) => `Sounds/${file}`))).toBe(names.length);
  });

  it('has no script or outside reference in a picture', () => {
    for (const file of pictures) {
      const svg = read(file).toString();
      expect(svg, file).not.toMatch(/<(script|foreignObject|!DOCTYPE)|\son\w+\s*=|@import/i);
      expect(svg, file).not.toMatch(/(href\s*=\s*["']|url\(\s*["']?)[^#"'\s]/i);
    }
  });
});
