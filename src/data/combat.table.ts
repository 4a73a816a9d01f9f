import combat from '../../tables/ocs/combat.yaml';
import surprise from '../../tables/ocs/surprise.yaml';
import units from '../../tables/ocs/units.yaml';
import { readCombat, readUnitRules } from '../ocs/combat/schema.ts';
import type { CombatTable } from '../ocs/combat/table.ts';
import type { UnitRules } from '../ocs/combat/units.ts';

export const combatTable: CombatTable = readCombat(combat, surprise);
export const unitRules: UnitRules = readUnitRules(units);
