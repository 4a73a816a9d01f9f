import gpFire from '../../../tables/aids/tank-house-rules/gp-fire.yaml';
import knockOut from '../../../tables/aids/tank-house-rules/knock-out.yaml';
import machineGuns from '../../../tables/aids/tank-house-rules/machine-guns.yaml';
import movement from '../../../tables/aids/tank-house-rules/movement.yaml';
import notesSource from '../../../tables/aids/tank-house-rules/notes.yaml';
import panic from '../../../tables/aids/tank-house-rules/panic.yaml';
import points from '../../../tables/aids/tank-house-rules/points.yaml';
import turret from '../../../tables/aids/tank-house-rules/turret.yaml';
import { readSourceNotes, type SourceNotes } from '../../kernel/source-notes.ts';
import { readTables, type Tables } from './rules/schema.ts';

export const tables: Tables = readTables({ turret, gpFire, knockOut, panic, machineGuns, movement, points });

export const notes: SourceNotes = readSourceNotes(notesSource);
