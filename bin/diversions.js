#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCommand } from './command.js';

await runCommand(process.argv.slice(2), () => fileURLToPath(new URL('../dist', import.meta.url)));
