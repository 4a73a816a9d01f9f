import type { Plugin } from 'vite';

/**
 * Has V8 compile the whole entry off the main thread as it downloads, not each function at its first call.
 * The hint counts only on the first line, and Vite puts its own code above a banner.
 */
export function compileHint(): Plugin {
  return {
    name: 'compile-hint',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
