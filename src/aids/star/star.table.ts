import notesSource from '../../../tables/aids/star/notes.yaml';
import purchaseSource from '../../../tables/aids/star/purchase.yaml';
import scenariosSource from '../../../tables/aids/star/scenarios.yaml';
import victorySource from '../../../tables/aids/star/victory.yaml';
import { readSourceNotes } from '../../kernel/source-notes.ts';
import { readPurchase, readScenarios, readVictory, type Tables } from './rules/tables.ts';

export const tables: Tables = {
  scenarios: readScenarios(scenariosSource),
  purchase: readPurchase(purchaseSource),
  victory: readVictory(victorySource),
  notes: readSourceNotes(notesSource),
};
