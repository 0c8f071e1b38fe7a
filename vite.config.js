import { readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { leanSveltePlugin } from './scripts/lean-svelte-plugin.js';
import { markdownPlugin } from './scripts/markdown-plugin.js';
import { offlinePlugin } from './scripts/offline-plugin.js';
import { securityPolicyPlugin } from './scripts/security-policy-plugin.js';

const { version, author, homepage } = JSON.parse(
  readFileSync(new URL('package.json', import.meta.url), 'utf8'),
);

export default defineConfig({
  base: './',
  plugins: [
    svelte({ compilerOptions: { discloseVersion: false } }),
    leanSveltePlugin(),
    markdownPlugin(),
    securityPolicyPlugin(),
    offlinePlugin(),
  ],
  define: { __RELEASE__: JSON.stringify({ version, author, homepage }) },
  // So that a worker can load part of its code only when it is needed.
  worker: { format: 'es' },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { pluginTimings: false },
      treeshake: {
        // Otherwise all that the Wimp's and Svelte's indexes name would load with the desktop.
        moduleSideEffects: (id) => !/\/src\/(wimp|internal\/client)\/.*\.(js|ts|svelte)$/.test(id),
      },
    },
  },
});
