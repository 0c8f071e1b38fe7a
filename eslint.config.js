import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noBareShortcuts } from './scripts/no-bare-shortcuts.js';
import { noImportCircles } from './scripts/no-import-circles.js';
import { oldBrowserRules } from './scripts/old-browser-rules.js';
import { oneWayImports, pureFolders } from './scripts/one-way-imports.js';
import { wordsAndColours } from './scripts/words-and-colours.js';
import svelteConfig from './svelte.config.js';

const passItIn = 'This folder is pure: take time, chance and browser services as arguments.';
const impureGlobals = [
  ...Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser'])),
  ...['setTimeout', 'setInterval', 'setImmediate', 'clearTimeout', 'clearInterval', 'performance'],
  ...['crypto', 'fetch', 'navigator', 'localStorage', 'sessionStorage', 'globalThis', 'process'],
  ...['$state', '$derived', '$effect'],
];

export default defineConfig(
  globalIgnores(['dist', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { ignores: ['{src,examples}/**'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    // svelte-check finds undefined names, and knows the global types too.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{src,examples}/**/*.{js,ts,svelte}'],
    plugins: {
      diversions: {
        rules: {
          'one-way-imports': oneWayImports,
          'no-import-circles': noImportCircles,
          'no-bare-shortcuts': noBareShortcuts,
        },
      },
    },
    rules: {
      'diversions/one-way-imports': 'error',
      'diversions/no-import-circles': 'error',
      'diversions/no-bare-shortcuts': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{src,examples}/**/*.{ts,svelte}', 'bin/*.js'],
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        // The same for every file, or TypeScript would load the project again at each change.
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['src/lib/**/*.{js,ts}', `{src/games,examples}/*/{${pureFolders}}{.ts,/**/*.{js,ts}}`],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...new Set(impureGlobals)].map((name) => ({ name, message: passItIn })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: passItIn },
        { object: 'Date', property: 'now', message: passItIn },
        { object: 'AbortSignal', property: 'timeout', message: passItIn },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'MetaProperty[meta.name="import"]', message: passItIn },
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: passItIn },
      ],
    },
  },
  wordsAndColours,
  oldBrowserRules,
);
