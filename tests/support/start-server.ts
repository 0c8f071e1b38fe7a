import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a command that serves the desktop, and waits for it to print its address. */
export async function startServer(program, args, options = {}) {
  const child = spawn(program, args, options);
  const closed = once(child, 'close');
  let output = '';
  const address = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const found = /Diversions is at (\S+)\n/.exec(output);
        if (found) resolve(found[1]);
      });
    }
    closed.then(() => reject(new Error(`The server stopped:\n${output}`)), reject);
  });
  return {
    address,
    output: () => output,
    stop: async () => {
      child.kill();
      await closed;
    },
  };
}
