import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it('at most a dozen files import the shipped games', () => {
  const importers = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (file) =>
      /\.tsx?$/.test(file) &&
      /data\/(titles|shipped|on-demand)\.ts/.test(readFileSync(`src/${file}`, 'utf8')),
  );
  expect(importers.length).toBeGreaterThan(0);
  expect(importers.slice(12)).toEqual([]);
});
