import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { rollTheRest } from '../../src/campaign/steps/roll.ts';
import { openSteps } from '../../src/campaign/turn.ts';
import { loadGame } from '../../src/ocs/load-game.ts';
import { table } from '../campaign/play.ts';

it("makes a game that plays out of the manual's examples", () => {
  const examples = [...readFileSync('docs/tables.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)];
  const tables = examples.flatMap(([, text]) => Object.entries(parse(text)));
  const files = tables.map(([name, content]) => [name, { source: '', confidence: 'own', ...content }]);
  const game = table({ game: loadGame(Object.fromEntries(files)) }).playTo('1942-07-29');
  expect(openSteps(game.state)).toEqual(['weather:map', 'supply:axis', 'repls:axis']);
  expect(openSteps(game.on(rollTheRest).state)).toEqual([]);
});
