import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isStepEvent } from '../../src/campaign/steps/slots.ts';
import { rollTheRest, thrownBy } from '../../src/campaign/steps/roll.ts';
import { dieOf } from '../../src/campaign/dice/throws.ts';
import { parseGameFile } from '../../src/ocs/game-file.ts';
import { loadGame } from '../../src/ocs/load-game.ts';
import { table } from './play.ts';

it('a stored roll knows its die, so that a low face of a D10 or a D8 is not drawn with pips', () => {
  const game = loadGame(parseGameFile(readFileSync('test/fixtures/games/tiny.yaml')));
  const [weather, supply] = table({ game }).on(rollTheRest).now.events.filter(isStepEvent);
  const faces = (event) => thrownBy(event).map((roll) => dieOf(game, undefined, event, roll)?.length ?? 6);
  expect([faces(weather), faces(supply)]).toEqual([[10, 6], [8]]);
});
