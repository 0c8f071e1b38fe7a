import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { installWebKit } from '../../../scripts/install-webkit.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit's driver on a display of its own. Each session is a browser with no history. */
export async function launchWebKit() {
  const paths = installWebKit();
  const display = spawn(paths.display, ['-displayfd', '1', '-screen', '0', '1400x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');
  const port = await freePort();
  const driver = spawn(paths.driver, [`--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${parseInt(number)}`,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: method === 'POST' ? JSON.stringify(body ?? {}) : undefined,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });

  return {
    /** Gives a function that sends the session a WebDriver command. */
    async newSession() {
      const options = { binary: paths.browser, args: ['--automation'] };
      const { sessionId } = await send('POST', '/session', {
        capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
      });
      return (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
    },
    close() {
      driver.kill();
      display.kill();
    },
  };
}
