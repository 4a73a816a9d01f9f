import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { runnerImport, type Plugin } from 'vite';
import { parse } from 'yaml';

const root = fileURLToPath(new URL('..', import.meta.url));

const projectPath = (id: string): string => relative(root, id).replaceAll('\\', '/');

/** Turns a YAML file into a `TableSource`: its path, for error messages, and its unchecked content. */
export function yamlSources(): Plugin {
  return {
    name: 'yaml-sources',
    transform(text, id) {
      if (!id.endsWith('.yaml')) return null;
      const file = projectPath(id);
      try {
        const content: unknown = parse(text);
        return { code: `export default ${JSON.stringify({ file, content })}`, map: null };
      } catch (cause) {
        throw new Error(`${file}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
      }
    },
  };
}

/**
 * Runs each `*.table.ts` module while building and ships only the data that it exports. So a bad table
 * fails the build, and neither the YAML parser nor the table schemas reach the browser.
 */
export function compiledTables(): Plugin {
  return {
    name: 'compiled-tables',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.table.ts')) return null;
      const { module, dependencies } = await runnerImport<Record<string, unknown>>(id, {
        root,
        plugins: [yamlSources()],
        logLevel: 'error',
      });
      for (const file of dependencies) this.addWatchFile(file);
      return Object.entries(module)
        .map(([name, value]) => {
          const json = JSON.stringify(value) as string | undefined;
          if (json === undefined || !isDeepStrictEqual(JSON.parse(json), value)) {
            throw new Error(
              `${projectPath(id)}: "${name}" must be plain JSON data, with no undefined in it.`,
            );
          }
          return `export const ${name} = /* @__PURE__ */ JSON.parse(${JSON.stringify(json)});`;
        })
        .join('\n');
    },
  };
}
