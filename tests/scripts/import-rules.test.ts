import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { afterAll, expect, test } from 'vitest';
import config from '../../eslint.config.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'diversions-lint-')));
const linterWith = (changes) =>
  new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig: [...config, changes] });
const eslint = linterWith(ts.configs.disableTypeChecked);
afterAll(() => rmSync(root, { recursive: true }));

const inScript = (code) => `<script lang="ts">\n${code}\n</script>\n`;

function write(file, code) {
  const path = join(root, 'src', file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, file.endsWith('.svelte') ? inScript(code) : code);
  return path;
}

async function complaints(file, code, linter = eslint) {
  const [{ messages }] = await linter.lintFiles(write(file, code));
  return messages.map(({ ruleId, messageId, message }) =>
    ruleId?.startsWith('diversions/') ? messageId : (ruleId ?? message),
  );
}

test.each([
  ['main.ts', './games/chess'],
  ['main.ts', './wimp/index'],
  ['games/chess/index.ts', './ui/Board.svelte'],
  ['games/chess/ui/Board.svelte', '../../../wimp'],
  ['games/chess/ui/state.ts', '../../../platform/clock'],
  ['games/chess/ui/state.ts', '../solver/search'],
  ['games/chess/ui/state.ts', '../../../../sounds/move.wav?url'],
  ['games/chess/solver/search.ts', '../rules/moves'],
  ['games/chess/formats/zip.ts', '@zip.js/zip.js'],
  ['games/chess/formats/zip.ts', '../../../lib/zip/read'],
  ['games/chess/ui/state.ts', '../store/results'],
  ['games/chess/store/results.ts', '../../../kit'],
  ['games/chess/store/results.ts', '../formats/zip'],
  ['../examples/noughts/index.ts', '../../src/kit'],
  ['kit/frame.ts', '../wimp'],
  ['platform/files.ts', '../lib/text'],
  ['lib/zip/read.ts', '../text'],
  ['wimp/menus/open.ts', '../../platform/clock'],
])('%s may import %s', async (file, name) => {
  expect(await complaints(file, `import '${name}';`)).toEqual([]);
});

test.each([
  ['platform/sound.ts', '../wimp', 'backwards'],
  ['lib/text.ts', '../platform/files', 'backwards'],
  ['lib/text.ts', '../games/chess/rules/moves', 'backwards'],
  ['lib/text.ts', 'svelte', 'impure'],
  ['wimp/start.ts', '../kit', 'backwards'],
  ['kit/frame.ts', '../games/chess', 'backwards'],
  ['kit/frame.ts', '../wimp/task', 'pastEntry'],
  ['games/chess/ui/state.ts', '../../../kit/frame', 'pastEntry'],
  ['games/chess/rules/moves.ts', '../../../kit/rules', 'impure'],
  ['games/chess/formats/zip.ts', '../store/results', 'impure'],
  ['games/chess/store/results.ts', '../ui/state', 'storeShows'],
  ['../examples/noughts/index.ts', '../../src/games/chess', 'otherGame'],
  ['../examples/noughts/rules.ts', '../../src/wimp', 'impure'],
  ['wimp/Desktop.svelte', '../games/chess', 'backwards'],
  ['games/chess/index.ts', '../../main', 'backwards'],
  ['wimp/start.ts', '../../tests/support/real-files', 'backwards'],
  ['main.ts', './games/chess/rules/moves', 'pastEntry'],
  ['games/chess/ui/Board.svelte', '../../../wimp/gadgets/Button.svelte', 'pastEntry'],
  ['games/chess/ui/state.ts', '../../go/rules/board', 'otherGame'],
  ['games/chess/rules/moves.ts', '../../go/rules/board', 'otherGame'],
  ['games/chess/ui/state.ts', '..', 'ownEntry'],
  ['games/chess/rules/moves.ts', '../solver/search', 'impure'],
  ['games/chess/solver/search.ts', '../formats/zip', 'impure'],
  ['games/chess/formats/zip.ts', '../ui/state', 'impure'],
  ['games/chess/cardsets/read.ts', '../../../platform/files', 'impure'],
  ['games/chess/rules/moves.ts', '../../../wimp', 'impure'],
  ['games/chess/rules/moves.ts', 'svelte/reactivity', 'impure'],
])('%s may not import %s', async (file, name, reason) => {
  expect(await complaints(file, `import '${name}';`)).toContain(reason);
});

test.each([
  "export * from '../wimp';",
  "export type { Menu } from '../wimp';",
  "export type Menu = import('../wimp').Menu;",
  "await import('../wimp');",
  'await import(`../games/${location.hash}/index.ts`);',
])('%s counts as an import', async (code) => {
  expect(await complaints('platform/files.ts', code)).toEqual(['backwards']);
});

test.each([
  ['document.title', 'no-restricted-globals'],
  ['setTimeout(String)', 'no-restricted-globals'],
  ['performance.now()', 'no-restricted-globals'],
  ['Date.now()', 'no-restricted-properties'],
  ['Math.random()', 'no-restricted-properties'],
  ['new Date()', 'no-restricted-syntax'],
  ["import.meta.glob('./*.svg')", 'no-restricted-syntax'],
])('%s is for the interface, not the rules', async (expression, rule) => {
  const code = `export const value = ${expression};`;
  expect(await complaints('games/chess/rules/value.ts', code)).toEqual([rule]);
  expect(await complaints('lib/value.ts', code)).toEqual([rule]);
  expect(await complaints('games/chess/ui/value.ts', code)).toEqual([]);
});

test('a cycle is found, even through a component', async () => {
  const code = "export { default } from './Egg.svelte';";
  write('wimp/hen.ts', code);
  write('wimp/Egg.svelte', "import hen from './hen'; const name: string = hen.name;");
  expect(await complaints('wimp/hen.ts', code)).toEqual(['files']);
  expect(await complaints('wimp/Egg.svelte', "import hen from './hen'; hen();")).toEqual(['files']);
});

test('a cycle of types is one too', async () => {
  write('wimp/nest.ts', "export type { Twig } from './twig';");
  const code = "import type { Nest } from './nest'; export type Twig = Nest[];";
  expect(await complaints('wimp/twig.ts', code)).toEqual(['files']);
});

test('two folders of ui may not import each other, though no file is in a cycle', async () => {
  const code = "import '../clock/hands';";
  write('games/go/ui/clock/hands.ts', '');
  write('games/go/ui/board/stones.ts', '');
  expect(await complaints('games/go/ui/board/view.ts', code)).toEqual([]);
  write('games/go/ui/clock/face.ts', "import '../board/stones';");
  expect(await complaints('games/go/ui/board/view.ts', code)).toEqual(['folders']);
});

test("a game's rules may take the types of the kit's contract", async () => {
  const code = "export type { Rules } from '../../../kit/rules';";
  expect(await complaints('games/chess/rules/moves.ts', code)).toEqual([]);
});

test.each(['platform/saving.ts', 'wimp/Saving.svelte'])(
  'a promise that is dropped or misused in %s is found',
  async (file) => {
    const code = 'const save = async (): Promise<void> => {}; save(); [1].forEach(save);';
    write('tsconfig.json', JSON.stringify({ include: ['**/*.ts', '**/*.svelte'] }));
    const typed = linterWith({ languageOptions: { parserOptions: { tsconfigRootDir: root } } });
    expect(await complaints(file, code, typed)).toEqual([
      '@typescript-eslint/no-floating-promises',
      '@typescript-eslint/no-misused-promises',
    ]);
  },
);

test('a named function states its return type', async () => {
  expect(await complaints('wimp/one.ts', 'export function one() { return 1; }')).toEqual([
    '@typescript-eslint/explicit-function-return-type',
  ]);
});
