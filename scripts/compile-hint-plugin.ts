import type { Plugin } from 'vite';

/**
 * Has V8 compile the entry and the sheet off the main thread as they download, not each function at its first call.
 * The hint counts only on the first line, and Vite puts its own code above a banner.
 */
export function compileHint(): Plugin {
  return {
    name: 'compile-hint',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && (file.isEntry || file.name === 'sheet'))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
