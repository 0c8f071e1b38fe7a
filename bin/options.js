import { parseArgs } from 'node:util';
import { CommandError } from './command-error.js';

/** @typedef {{ port: number, host: string, open?: boolean, help?: boolean, version?: boolean }} Options */

/** @type {Record<string, { type: 'string' | 'boolean', short?: string, default?: string }>} */
const options = {
  // The port is fixed because a browser keeps saved games apart by address.
  port: { type: 'string', short: 'p', default: '1987' },
  host: { type: 'string', default: '127.0.0.1' },
  open: { type: 'boolean', short: 'o' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export const usage = `Usage: diversions [--port N] [--host H] [--open]

Serves Diversions, a RISC OS-style games desktop, to your browser.

  -p, --port N   listen on this port (default ${options.port.default}; 0 picks a free one)
      --host H   listen on this address (default ${options.host.default}, this computer only;
                 0.0.0.0 lets in other devices on your network)
  -o, --open     open the desktop in your browser
  -h, --help     show this help
  -v, --version  show the version

The browser keeps games and choices for each address, so use the same one each time.`;

/**
 * @param {string[]} args
 * @returns {Options}
 */
export function readOptions(args) {
  // Strict parsing would complain in a programmer's terms.
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const complaint = tokens.map(complaintAbout).find(Boolean);
  if (complaint) throw new CommandError(`${complaint} Try --help.`);
  const [port, host] = [String(values.port), String(values.host)];
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new CommandError(`--port needs a number from 0 to 65535, not "${port}".`);
  }
  return { ...values, port: Number(port), host: host.replace(/^\[(.+)\]$/, '$1') };
}

/** @param {{ kind: string, name?: string, rawName?: string, value?: string }} token */
function complaintAbout({ kind, name = '', rawName, value }) {
  if (kind === 'positional') return `"${value}" is not an option.`;
  if (kind !== 'option') return undefined;
  if (!Object.hasOwn(options, name)) return `${rawName} is not an option.`;
  if (options[name].type === 'boolean') return value !== undefined && `${rawName} takes no value.`;
  return (!value || value.startsWith('--')) && `${rawName} needs a value.`;
}
