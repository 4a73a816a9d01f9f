import { readFileSync } from 'node:fs';
import { satisfies, subset } from 'semver';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8');
const engines = (folder: string) => JSON.parse(read(`${folder}/package.json`)).engines.node;

test.each(['vite', 'vitest'])('every Node that the package admits runs %s', (tool) => {
  expect(subset(engines('.'), engines(`node_modules/${tool}`))).toBe(true);
  expect(satisfies('20.19.0', engines('.'))).toBe(true);
});

test.each([
  ['dist', ['dexie', 'solid-js', 'canonicalize', 'Workbox, in the service worker', 'milsymbol']],
  ['lib', ['canonicalize', 'valibot', 'seedrandom']],
  ['lib/cli', ['canonicalize', 'commander', 'sirv']],
])('%s carries the terms of the libraries in it', (folder, libraries) => {
  const notices = read(`${folder}/licenses.txt`).split(/^## /m);
  for (const library of libraries) {
    expect(notices.find((notice) => notice.startsWith(library))).toMatch(
      /Permission is hereby|Apache License/,
    );
  }
});
