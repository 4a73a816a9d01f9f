import notesSource from '../../../tables/aids/star/notes.yaml';
import purchaseSource from '../../../tables/aids/star/purchase.yaml';
import scenariosSource from '../../../tables/aids/star/scenarios.yaml';
import victorySource from '../../../tables/aids/star/victory.yaml';
import { readNotes, readPurchase, readScenarios, readVictory, type Tables } from './rules/tables.ts';

export const tables: Tables = {
  scenarios: readScenarios(scenariosSource),
  purchase: readPurchase(purchaseSource),
  victory: readVictory(victorySource),
  notes: readNotes(notesSource),
};
