import type { Game } from '../ocs/game.ts';
import type { GameSummary } from './results.ts';

export function gameSummary({ id, name, turns, sides, scenarios }: Game): GameSummary {
  return {
    id,
    name,
    first: turns[0] ?? '',
    last: turns.at(-1) ?? '',
    turns: turns.length,
    sides: sides.map((side) => side.id),
    scenarios: scenarios.map((one) => ({ id: one.id, name: one.name, first: one.first, last: one.last })),
  };
}
