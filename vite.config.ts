import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';
import { compiledTables, yamlSources } from './scripts/tables-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [compiledTables(), yamlSources(), solid()],
  build: { target: 'es2022', cssTarget: ['chrome110', 'firefox115', 'safari16'] },
  test: {
    environment: 'node',
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
