import { readingsText } from '../../ocs/readings/words.ts';
import { combatEffects, NOT_KNOWN } from '../../ocs/terrain/combat-effects.ts';
import { otherRowWarnings, terrainNamed } from '../../ocs/terrain/names.ts';
import { combatNotes, noteText } from '../../ocs/terrain/notes.ts';
import { UNIT_CLASSES } from '../../ocs/terrain/terrain.ts';
import { CLASS_NAMES, effectText, lineText, stepText } from '../../ocs/terrain/words.ts';
import type { Ground } from '../../ocs/weather/weather.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { sideFlag } from '../situation-flags.ts';
import { groundFlag, terrainFlag, terrainOf } from '../terrain-flags.ts';

export const define: DefineCommand = lookUp((command, io, scope) => {
  command
    .description('look up what a terrain does in combat')
    .addOption(terrainFlag())
    .addOption(groundFlag(scope))
    .addOption(sideFlag(scope.game).hideHelp())
    .action(async (flags: JsonFlag & { terrain: string; weather: Ground }) => {
      const tables = await terrainOf(scope);
      const { weather: ground } = flags;
      const terrain = terrainNamed(tables, flags.terrain, ground);
      const warnings = otherRowWarnings(tables, flags.terrain, ground);
      const { value: effects, steps, cell, readings } = combatEffects(tables, terrain, ground);
      const multipliers = (role: 'attack' | 'defence'): Record<string, string> =>
        Object.fromEntries(
          UNIT_CLASSES.map((of) => {
            const { printed, [role]: multiplier } = effects[of];
            return [of, multiplier?.toFraction() ?? (printed === NOT_KNOWN ? NOT_KNOWN : 'P')];
          }),
        );
      const notes = combatNotes(tables, [terrain], [ground]).map(noteText);
      const data = {
        line: effects.line ?? (terrain.kind === 'hex' ? 'P' : null),
        attack: multipliers('attack'),
        defence: multipliers('defence'),
        roadOnly: UNIT_CLASSES.filter((of) => effects[of].roadOnly),
        terrain: terrain.id,
        kind: terrain.kind,
        weather: ground.id,
        row: cell?.row ?? null,
        warnings,
        notes,
        readings,
      };
      answer(io, flags, data, () => [
        ...warnings,
        `${terrain.name} in ${ground.name}. Line: ${lineText(terrain, effects)}`,
        ...UNIT_CLASSES.map((of) => `${CLASS_NAMES[of]} ${effectText(tables, terrain, effects[of])}.`),
        ...[...steps.map(stepText), ...notes, ...readingsText(readings)].map((line) => `  ${line}`),
      ]);
    });
});
