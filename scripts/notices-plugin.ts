// Completes what Vite's `build.license` writes, which is each bundled package's licence file and no more.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const NOTICES = 'licenses.txt';

const read = (path: string): string => readFileSync(`node_modules/${path}`, 'utf8').trim();

/** Alea has its licence in the comment at the head of its source. */
const aleaLicence = (): string =>
  (read('seedrandom/lib/alea.js').split('(function')[0] ?? '').replace(/^\/\/ ?/gm, '').trim();

/** A package that names the MIT licence but ships no file gets its author's name and the licence's terms. */
function withMitTexts(notices: string): string {
  const terms = read('solid-js/LICENSE').replace(/^[^]*(?=Permission is hereby)/, '');
  return notices.replace(/^## (\S+) - \S+ \(MIT\)\n(?=\s*(?:## |$(?![^])))/gm, (heading, name: string) => {
    const { author } = JSON.parse(read(`${name}/package.json`)) as { author?: string | { name: string } };
    const holder = (typeof author === 'object' ? author.name : author) ?? `the authors of ${name}`;
    return `${heading}\nCopyright (c) ${holder}\n\n${terms}\n`;
  });
}

const everywhere = (): Record<string, string> => ({
  'Alea, in seedrandom (MIT)': aleaLicence(),
});

const appAlone = (): Record<string, string> => ({
  "Dexie's notice": read('dexie/NOTICE'),
  'Workbox, in the service worker (MIT)': read('workbox-window/LICENSE'),
  'milsymbol, which draws the unit symbols (MIT)': read('milsymbol/LICENSE'),
});

export function moreNotices(product: 'app' | 'library'): Plugin {
  return {
    name: 'more-notices',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(NOTICES));
        if (file?.type !== 'asset') return this.error(`The build wrote no ${NOTICES}.`);
        const more = Object.entries({ ...everywhere(), ...(product === 'app' && appAlone()) });
        file.source = [
          withMitTexts(String(file.source)),
          ...more.map(([name, text]) => `## ${name}\n\n${text}\n`),
        ].join('\n');
      },
    },
  };
}
