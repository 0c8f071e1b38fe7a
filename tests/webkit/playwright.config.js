import { defineConfig } from '@playwright/test';

// Playwright cannot drive an ordinary WebKit, so here it only runs the tests. WebDriver drives.
export default defineConfig({
  globalSetup: '../browser/support/serve-site.ts',
  outputDir: '../../test-results/webkit',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
