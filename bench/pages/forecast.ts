// Times one whole forecast: weather, supply, repls and the time line, for every turn on all maps.
import { planFor } from '../../src/campaign/forecast/plan.ts';
import { shippedGame } from '../../src/data/shipped.ts';
import { forecast } from '../../src/ocs/forecast/forecast.ts';
import { fullMaps } from '../../src/ocs/maps.ts';
import { NO_FACTS } from '../../src/ocs/situation.ts';

const game = shippedGame('case-blue');
const span = { first: game.turns[0] ?? '', last: game.turns.at(-1) ?? '' };

// After the page has settled, as it has when a player asks.
setTimeout(() => {
  const start = performance.now();
  const { weather, supply, repls, timeline } = forecast(
    game,
    planFor(game, { ...span, side: game.sides[0], maps: fullMaps(game), options: [], facts: NO_FACTS }),
  );
  console.debug(
    weather && supply && repls && timeline.turns.length === game.turns.length
      ? performance.now() - start
      : NaN,
  );
}, 500);
