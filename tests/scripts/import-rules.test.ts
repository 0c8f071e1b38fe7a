import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import { afterAll, expect, test } from 'vitest';
import config from '../../eslint.config.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'diversions-lint-')));
const eslint = new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig: config });
afterAll(() => rmSync(root, { recursive: true }));

const inScript = (code) => `<script lang="ts">\n${code}\n</script>\n`;

function write(file, code) {
  const path = join(root, 'src', file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, file.endsWith('.svelte') ? inScript(code) : code);
  return path;
}

async function complaints(file, code) {
  const [{ messages }] = await eslint.lintFiles(write(file, code));
  return messages.map(({ ruleId, messageId, message }) =>
    ruleId === 'diversions/one-way-imports' ? messageId : (ruleId ?? message),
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
  ['games/chess/formats/zip.ts', 'fflate'],
  ['wimp/menus/open.ts', '../../platform/clock'],
])('%s may import %s', async (file, name) => {
  expect(await complaints(file, `import '${name}';`)).toEqual([]);
});

test.each([
  ['platform/sound.ts', '../wimp', 'backwards'],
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
  expect(await complaints('games/chess/ui/value.ts', code)).toEqual([]);
});

test('a cycle is found, even through a component', async () => {
  const code = "export { default } from './Egg.svelte';";
  write('wimp/hen.ts', code);
  write('wimp/Egg.svelte', "import hen from './hen'; const name: string = hen.name;");
  expect(await complaints('wimp/hen.ts', code)).toEqual(['import-x/no-cycle']);
  expect(await complaints('wimp/Egg.svelte', "import hen from './hen'; hen();")).toEqual([
    'import-x/no-cycle',
  ]);
});

test('a named function states its return type', async () => {
  expect(await complaints('wimp/one.ts', 'export function one() { return 1; }')).toEqual([
    '@typescript-eslint/explicit-function-return-type',
  ]);
});
