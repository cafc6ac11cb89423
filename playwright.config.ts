import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { LIGHT_BROWSER } from './e2e/support/browsers.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Playwright empties this folder, and the fault tests keep their logs beside it.
  outputDir: 'test-results/browser',
  // Each worker runs a whole product, with its own PostgreSQL.
  workers: Math.min(availableParallelism(), 4),
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    // Far from Singapore, so that a day which leans on the browser's zone shows up as wrong.
    timezoneId: 'America/Los_Angeles',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: LIGHT_BROWSER,
  },
});
