import { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { messageExtractor } from '../../scripts/message-extractor.js';
import { wordsAndColours } from '../../scripts/words-and-colours.js';

const config = [ts.configs.base, ...svelte.configs.base, wordsAndColours];

function complaints(code: string): string[] {
  const file = `src/wimp/sample.${code.startsWith('<') ? 'svelte' : 'ts'}`;
  return new Linter().verify(code, config, file).map((it) => it.messageId ?? it.message);
}

test.each([
  ['<p>Score</p>', 'bare'],
  ['<p>{#if won}Won{/if}</p>', 'bare'],
  ['<Button label="OK" />', 'bare'],
  ["<p>{won ? 'Won' : ''}</p>", 'bare'],
  ["const item = { label: 'Quit' };", 'bare'],
  ["const why = () => 'You have not lost.';", 'bare'],
  ['const left = (n) => `${n} mines`;', 'bare'],
  ["const name = t('Easy');", 'atLoad'],
  ["const agreed = (answer) => answer === t('Yes');", 'compared'],
  ['const say = (word) => t(word);', 'computed'],
  ["const say = () => t('{count, plural, one {# mine}');", 'malformed'],
  ["const say = (n) => t('{count} left', { n });", 'values'],
  ['<style>p { color: #f00; }</style>', 'bare'],
  ['<style>p { border: 1px solid black; }</style>', 'bare'],
  ['<style>p { color: var(--grey-1); }</style>', 'bare'],
  ["context.fillStyle = 'rgb(0 0 0)';", 'bare'],
])('the linter refuses %s', (code, complaint) => {
  expect(complaints(code)).toEqual([complaint]);
});

test.each([
  `<p class="wide note" role="status">{t('{n, plural, one {# mine} other {# mines}}', { n })}</p>`,
  "const item = { get label() { return t('Quit'); }, id: 'quit' };",
  "const isReturn = (key) => key === 'Enter';",
  '<style>p { color: var(--text); white-space: pre; }</style>',
])('the linter passes %s', (code) => {
  expect(complaints(code)).toEqual([]);
});

test('messages are extracted from scripts and from markup', () => {
  const found: string[] = [];
  const note = ({ message }) => found.push(message);
  messageExtractor.extract('a.ts', "const a = (): string => t('One');", note);
  messageExtractor.extract(
    'b.svelte',
    `<script lang="ts">const b: string = t('Two');</script><p title={t('Three')}>{t(\`Four\`)}</p>`,
    note,
  );
  expect(found.sort()).toEqual(['Four', 'One', 'Three', 'Two']);
});
