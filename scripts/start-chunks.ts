import { join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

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

function chunkNames(root: string): (id: string, context: Rolldown.ChunkingContext) => string | null {
  let needs: Set<string>[] | undefined;
  return (id, context) => {
    needs ??= [['../index.html'], SETUP, SHEET].map((files) =>
      importsOf(
        files.map((file) => normalizePath(join(root, 'src', file))),
        context,
      ),
    );
    const [entry, setup, sheet] = needs.map((ids) => ids.has(id));
    if (entry || (sheet && (setup || id.endsWith('.css')))) return 'index';
    if (setup) return 'setup';
    return sheet ? 'sheet' : null;
  };
}

/** Goes by the preferences that `chosen-journal.ts` and `GameContext.tsx` keep. */
function preloadScript(bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const games = chunks.flatMap(({ facadeModuleId, fileName }) => {
    const id = /([^/]+)\/game\.yaml\?shipped=start$/.exec(facadeModuleId ?? '')?.[1];
    return id ? [[id, fileName]] : [];
  });
  const sheet = chunks.find(({ name }) => name === 'sheet')?.fileName;
  return `try {
  if (localStorage['adjutant.open.campaign'])
    [${JSON.stringify(sheet)}, ${JSON.stringify(Object.fromEntries(games))}[localStorage['adjutant.game']]].forEach(function (href) {
      if (href) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: href }));
    });
} catch (barred) {}`;
}

/**
 * Gathers what each way in needs: left alone, the bundler cuts it into dozens of files, one for each set of screens
 * that shares a module. Where a campaign is stored, the page asks for its sheet and game along with the entry.
 */
export function startChunks(root: string): Plugin {
  const groups = [{ name: chunkNames(root), debugName: 'start' }];
  return {
    name: 'start-chunks',
    config: () => ({
      build: {
        rolldownOptions: { output: { codeSplitting: { includeDependenciesRecursively: false, groups } } },
        modulePreload: {
          polyfill: false,
          // Only a screen's files are asked for ahead. Lists for each dialog and view cost more than they save.
          resolveDependencies: (_, files, { hostId }) => (/\bindex[.-]/.test(hostId) ? files : []),
        },
      },
    }),
    transformIndexHtml: {
      order: 'post',
      // Above the style sheet, which a script would wait for.
      handler: (html, { bundle }) =>
        bundle &&
        html.replace('<title>', (title) => `<script>${preloadScript(bundle)}</script>\n    ${title}`),
    },
  };
}
