import { svelteTesting } from '@testing-library/svelte/vite';
import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.js';

const componentTests = 'tests/{wimp,kit,games/*/ui}/**/*.test.ts';

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      // Vitest would leave a core idle, which is half of a small machine.
      maxWorkers: '100%',
      testTimeout: 60_000,
      setupFiles: ['tests/support/seed-properties.ts'],
      projects: [
        {
          extends: true,
          test: { name: 'rules', include: ['tests/**/*.test.ts'], exclude: [componentTests] },
        },
        {
          extends: true,
          plugins: [svelteTesting()],
          test: {
            name: 'components',
            environment: 'jsdom',
            include: [componentTests],
            setupFiles: ['tests/support/complete-jsdom.ts'],
          },
        },
      ],
    },
  }),
);
