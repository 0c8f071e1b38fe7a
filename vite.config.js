import { readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { catalogsPlugin } from './scripts/catalogs.js';
import { compileMessagesPlugin } from './scripts/compile-messages-plugin.js';
import { licencesPlugins } from './scripts/licences-plugin.js';
import { markdownPlugin } from './scripts/markdown-plugin.js';
import { offlinePlugin } from './scripts/offline-plugin.js';
import { securityPolicyPlugin } from './scripts/security-policy-plugin.js';

const { version, author, homepage } = JSON.parse(
  readFileSync(new URL('package.json', import.meta.url), 'utf8'),
);

const licences = licencesPlugins();

export default defineConfig({
  base: './',
  plugins: [
    svelte(),
    compileMessagesPlugin(),
    catalogsPlugin(),
    markdownPlugin(),
    securityPolicyPlugin(),
    licences.inPage,
    offlinePlugin(),
  ],
  define: { __RELEASE__: JSON.stringify({ version, author, homepage }) },
  // So that a worker can load part of its code only when it is needed.
  worker: {
    format: 'es',
    plugins: () => [compileMessagesPlugin(), licences.inWorker],
    // On its own it comes out the same for each worker, so they share one file.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'mediabunny', test: /node_modules.mediabunny/ }] },
      },
    },
  },
  build: {
    // jschardet is over 1 MB, and is loaded only when a file is opened.
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { pluginTimings: false },
    },
  },
});
