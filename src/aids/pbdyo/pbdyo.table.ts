/// <reference types="vite/client" />
import rulesSource from '../../../tables/aids/pbdyo/rules.yaml';
import type { TableSource } from '../../kernel/table.ts';
import type { Tables } from './rules/roster.ts';
import { readList } from './rules/schema/list.ts';
import { readRules } from './rules/schema/rules.ts';
import { readScenario } from './rules/schema/scenario.ts';

const listSources = import.meta.glob<TableSource>('../../../tables/aids/pbdyo/lists/*.yaml', {
  eager: true,
  import: 'default',
});
const scenarioSources = import.meta.glob<TableSource>('../../../tables/aids/pbdyo/scenarios/*.yaml', {
  eager: true,
  import: 'default',
});

const rules = readRules(rulesSource);
const lists = Object.values(listSources).map((source) => readList(source, rules));
const scenarios = Object.values(scenarioSources).map((source) => readScenario(source, rules, lists));

export const tables: Tables = { rules, lists, scenarios };
