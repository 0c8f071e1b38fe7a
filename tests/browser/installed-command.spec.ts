import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { startServer } from '../support/start-server';
import { expect, openGame, test } from './support/desktop';

// A user's shell has none of the settings that npm hands down to the tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|GIT_(DIR|INDEX_FILE)|npm_(?!config_(registry|cache)).*)$/.test(name),
  ),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
const install = (...args) => run(root, 'npm', 'install', '--no-audit', '--prefer-offline', ...args);

let root, checkout;

// Each command picks its own port.
test.use({ baseURL: 'http://127.0.0.1' });
test.describe.configure({ timeout: 600_000 });
test.skip(process.platform === 'win32', 'npm lays out its commands differently on Windows');

test.beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'diversions-install-'));
  checkout = join(root, 'checkout');
  const filter = (path) => !/^(node_modules|dist|test-results|\.git)$/.test(path);
  cpSync('.', checkout, { recursive: true, filter });
});
test.afterEach(() => rmSync(root, { recursive: true }));

async function playFrom(command, page) {
  rmSync(checkout, { recursive: true });
  const server = await startServer(command, ['--port', '0'], { cwd: root, env });
  try {
    await page.goto(server.address);
    const square = (await openGame(page, 'Minesweeper')).getByRole('gridcell').first();
    await square.click();
    await expect(square).toHaveAccessibleName(/^(blank|\d)/);
  } finally {
    await server.stop();
  }
}

test('packed from a fresh checkout and installed in a project, it serves a game @long', async ({
  page,
}) => {
  const tarball = (await run(checkout, 'npm', 'pack')).split('\n').at(-1);
  const project = join(root, 'project');
  mkdirSync(project);
  await install('--prefix', project, join(checkout, tarball));
  await playFrom(join(project, 'node_modules/.bin/diversions'), page);
});

test('installed globally from a git URL, it serves a game @long', async ({ page }) => {
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  await run(checkout, 'git', 'init');
  await run(checkout, 'git', 'add', '.');
  await run(checkout, 'git', ...author, 'commit', '--no-gpg-sign', '--no-verify', '-m', 'Release');
  await install('--global', '--prefix', join(root, 'global'), `git+${pathToFileURL(checkout)}`);
  await playFrom(join(root, 'global/bin/diversions'), page);
});
