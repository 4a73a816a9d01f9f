import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.ts';

const port = Number(process.env['E2E_PORT'] ?? 4941);
const url = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  // A test that passes only at its second try is listed as flaky.
  retries: process.env['CI'] ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: url,
    viewport: { width: 390, height: 844 },
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    // The offline tests turn the worker on; elsewhere its download of every screen only costs time.
    serviceWorkers: 'block',
  },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, url },
});
