import { defineConfig } from 'vite';
import { compiledTables } from './tables-plugin.ts';

// Dependencies are bundled: the command starts faster, and installing it pulls in nothing else.
export default defineConfig({
  plugins: [compiledTables()],
  publicDir: false,
  // write-file-atomic salts its temporary names with `__filename`, which an ES module does not have.
  define: { __filename: 'import.meta.url' },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    reportCompressedSize: false,
    rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
  },
});
