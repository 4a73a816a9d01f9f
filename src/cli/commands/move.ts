import { terrainTables as tables } from '../../data/terrain.table.ts';
import { findNamed } from '../../kernel/names.ts';
import { moveCost } from '../../ocs/terrain/movement.ts';
import { otherRowWarnings, terrainNamed } from '../../ocs/terrain/names.ts';
import { movementNotes, noteText } from '../../ocs/terrain/notes.ts';
import { MOBILITIES, type Mobility } from '../../ocs/terrain/terrain.ts';
import { firstSide } from '../../ocs/terrain/today.ts';
import { costText, MOBILITY_CHOICES, readingsText, stepText } from '../../ocs/terrain/words.ts';
import type { Ground } from '../../ocs/weather/weather.ts';
import { flag } from '../flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { groundFlag, terrainFlag } from '../terrain-flags.ts';

interface Flags extends JsonFlag {
  terrain: string;
  weather: Ground;
  mobility: Mobility;
  side: string;
}

export const define: DefineCommand = (command, io) => {
  const { sides } = tables.movement;
  // So that a refusal offers the ids that every other command takes.
  const sidesById = sides.map(({ id, name, aliases = [] }) => ({
    id,
    name: id,
    aliases: [name, ...aliases],
  }));
  command
    .description('look up what a terrain costs to move through')
    .addOption(terrainFlag())
    .addOption(groundFlag())
    .addOption(
      flag(
        '--mobility <type>',
        MOBILITIES.join(', '),
        (text) => findNamed(text, MOBILITY_CHOICES, 'mobility').id,
      ).makeOptionMandatory(),
    )
    .addOption(
      flag(
        '--side <side>',
        sides.map(({ id }) => id).join(', '),
        (text) => findNamed(text, sidesById, 'side').id,
      ).default(firstSide(tables)),
    )
    .action((flags: Flags) => {
      const { weather: ground, mobility, side } = flags;
      const terrain = terrainNamed(tables, flags.terrain, ground);
      const warnings = otherRowWarnings(tables, flags.terrain, ground);
      const { value: cost, steps, cell, readings } = moveCost(tables, terrain, ground, { mobility, side });
      const column = { mobility, side: sides.find(({ id }) => id === side) };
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
};
