import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/** The two ways in: a first visit opens the set-up, and a later one a campaign's sheet. */
const SETUP = ['ui/screens/setup/Setup.tsx'];
const SHEET = [
  'ui/screens/turn/Sheet.tsx',
  'ui/game/campaign-kind.ts',
  'campaign/setup.ts',
  'storage/session.ts',
];

function importsOf(roots: readonly string[], context: Rolldown.ChunkingContext): Set<string> {
  const ids = new Set(roots);
  for (const id of ids) for (const next of context.getModuleInfo(id)?.importedIds ?? []) ids.add(next);
  return ids;
}

/**
 * Gathers what each way in needs beyond the entry. Left alone, the bundler cuts it into dozens of files, one for
 * each set of screens that shares a module.
 */
export function startChunks(root: string): Rolldown.CodeSplittingOptions {
  let needs: Set<string>[] | undefined;
  const name = (id: string, context: Rolldown.ChunkingContext): string | null => {
    needs ??= [['../index.html'], SETUP, SHEET].map((files) =>
      importsOf(
        files.map((file) => normalizePath(join(root, 'src', file))),
        context,
      ),
    );
    const [entry, setup, sheet] = needs.map((ids) => ids.has(id));
    if (entry) return 'index';
    if (setup) return sheet ? 'either' : 'setup';
    return sheet ? 'sheet' : null;
  };
  return { includeDependenciesRecursively: false, groups: [{ name, debugName: 'start' }] };
}
