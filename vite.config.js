import { readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { markdownPlugin } from './scripts/markdown-plugin.js';

const { version, author, homepage } = JSON.parse(
  readFileSync(new URL('package.json', import.meta.url), 'utf8'),
);

export default defineConfig({
  base: './',
  plugins: [svelte(), markdownPlugin()],
  define: { __RELEASE__: JSON.stringify({ version, author, homepage }) },
  build: { modulePreload: { polyfill: false } },
});
