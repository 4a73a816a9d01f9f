// Times one whole forecast: weather, supply, repls and the time line, for every turn on all maps.
import { planFor } from '../../src/campaign/plan.ts';
import { NO_FACTS } from '../../src/campaign/state.ts';
import { rules } from '../../src/data/rules.ts';
import { forecast } from '../../src/ocs/forecast/forecast.ts';
import { fullMaps } from '../../src/ocs/maps.ts';

const { game, sides } = rules;
const span = { first: game.turns[0] ?? '', last: game.turns.at(-1) ?? '' };

// After the page has settled, as it has when a player asks.
setTimeout(() => {
  const start = performance.now();
  const { plan } = forecast(
    rules,
    planFor(game, { ...span, side: sides[0], maps: fullMaps(game), options: [], facts: NO_FACTS }),
  );
  console.debug(plan.situations.length === game.turns.length ? performance.now() - start : NaN);
}, 500);
