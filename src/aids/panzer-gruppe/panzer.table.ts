import air from '../../../tables/aids/panzer-gruppe/air.yaml';
import combat from '../../../tables/aids/panzer-gruppe/combat.yaml';
import movement from '../../../tables/aids/panzer-gruppe/movement.yaml';
import notesSource from '../../../tables/aids/panzer-gruppe/notes.yaml';
import rating from '../../../tables/aids/panzer-gruppe/rating.yaml';
import supply from '../../../tables/aids/panzer-gruppe/supply.yaml';
import turn from '../../../tables/aids/panzer-gruppe/turn.yaml';
import units from '../../../tables/aids/panzer-gruppe/units.yaml';
import { readSourceNotes, type SourceNotes } from '../../kernel/source-notes.ts';
import { readTables, type Tables } from './rules/schema.ts';

export const tables: Tables = readTables({ turn, units, movement, air, combat, supply, rating });

export const notes: SourceNotes = readSourceNotes(notesSource);
