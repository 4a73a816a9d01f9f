import { situationOf } from '../../campaign/state.ts';
import { byId } from '../../kernel/lists.ts';
import { findNamed } from '../../kernel/names.ts';
import { readSide } from '../../library/scope.ts';
import { readingsText } from '../../ocs/readings/words.ts';
import { moveCost } from '../../ocs/terrain/movement.ts';
import { otherRowWarnings, terrainNamed } from '../../ocs/terrain/names.ts';
import { movementNotes, noteText } from '../../ocs/terrain/notes.ts';
import { MOBILITIES, type Mobility } from '../../ocs/terrain/terrain.ts';
import { costText, MOBILITY_CHOICES, stepText } from '../../ocs/terrain/words.ts';
import { flightNamed, type Ground } from '../../ocs/weather/weather.ts';
import { flag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { sideFlag } from '../situation-flags.ts';
import { groundFlag, terrainFlag, terrainOf } from '../terrain-flags.ts';

interface Flags extends JsonFlag {
  terrain: string;
  weather: Ground;
  mobility: Mobility;
  side?: string;
  flight?: string;
}

export const define: DefineCommand = lookUp((command, io, scope) => {
  command
    .description('look up what a terrain costs to move through')
    .addOption(terrainFlag())
    .addOption(groundFlag(scope))
    .addOption(
      flag(
        '--mobility <type>',
        MOBILITIES.join(', '),
        (text) => findNamed(text, MOBILITY_CHOICES, 'mobility').id,
      ).makeOptionMandatory(),
    )
    .addOption(sideFlag(scope.game))
    .addOption(
      flag(
        '--flight <state>',
        "where it slows movement (default: the campaign's)",
        (text) => flightNamed(scope.game.weather, text).id,
      ),
    )
    .action(async (flags: Flags) => {
      const tables = await terrainOf(scope);
      const { mobility, flight = scope.campaign && situationOf(scope.campaign.current).weather?.flight } =
        flags;
      const ground = { ...flags.weather, flight };
      const side = readSide({ game: scope.game, record: scope.campaign?.current }, flags.side).id;
      const terrain = terrainNamed(tables, flags.terrain, ground);
      const warnings = otherRowWarnings(tables, flags.terrain, ground);
      const { value: cost, steps, cell, readings } = moveCost(tables, terrain, ground, { mobility, side });
      const column = { mobility, side: byId(tables.movement.sides, side) };
      const notes = movementNotes(tables, [terrain], [ground], [column]).map(noteText);
      const asked = { terrain: terrain.id, kind: terrain.kind, weather: ground.id, mobility, side };
      answer(
        io,
        flags,
        { cost: cost.printed, ...asked, row: cell?.row ?? null, warnings, notes, readings },
        () => [
          ...warnings,
          `${terrain.name} in ${ground.name}, ${mobility}: ${costText(terrain, cost)}`,
          ...[...steps.map(stepText), ...notes, ...readingsText(readings)].map((line) => `  ${line}`),
        ],
      );
    });
});
