// A battle of counters, to and from its inputs.
import { combatTable, unitRules } from '../../../data/charts.table.ts';
import { range, unique } from '../../../kernel/lists.ts';
import { findNamed } from '../../../kernel/names.ts';
import type { Battle, Stack } from '../../../ocs/combat/battle.ts';
import { SOURCES } from '../../../ocs/combat/supply.ts';
import { parseUnits, unitsText } from '../../../ocs/combat/unit-notation.ts';
import type { Approach } from '../../../ocs/terrain/combat-effects.ts';
import { terrainsOfKind, type TerrainTables } from '../../../ocs/terrain/terrain.ts';
import type { Query } from '../../parts/query.ts';

export type BattleInputs = Omit<Battle, 'ground'>;

/** One for each side of the defended hex. */
export const MAX_STACKS = 6;
export const MAX_TOKENS = 99;

export const APPROACHES: readonly { id: Approach; name: string }[] = [
  { id: 'cross-country', name: 'No road' },
  { id: 'road', name: 'Along a road' },
  { id: 'pontoon', name: 'Pontoon bridge' },
];

export const EMPTY_STACK: Stack = { units: [], hexside: null, approach: 'cross-country', pick: null };

const USUAL_SUPPLY = 'tokens';

export const emptyBattle = (tables: TerrainTables): BattleInputs => ({
  hex: terrainsOfKind(tables, 'hex').slice(0, 1),
  hedgehog: 0,
  overrun: false,
  stacks: [EMPTY_STACK],
  tokens: null,
  defenders: [],
  defenceSupply: USUAL_SUPPLY,
  pick: null,
  proportional: false,
  noExploit: false,
});

export const readAttack = (query: Query): { hedgehog: number; overrun: boolean } => ({
  hedgehog: Math.round(query.number('hedgehog', 0, 0, combatTable.maxHedgehog)),
  overrun: query.flag('overrun'),
});

function readStack(tables: TerrainTables, query: Query, n: number): Stack {
  const hexside = query.get(`hexside${n}`);
  return {
    units: parseUnits(unitRules, query.get(`stack${n}`) ?? ''),
    hexside: hexside ? findNamed(hexside, terrainsOfKind(tables, 'hexside'), 'hexside') : null,
    approach: APPROACHES.find(({ id }) => id === query.get(`approach${n}`))?.id ?? EMPTY_STACK.approach,
    pick: query.get(`pick${n}`) ?? null,
  };
}

export function readBattle(tables: TerrainTables, query: Query): BattleInputs {
  const stacks = range(1, MAX_STACKS)
    .map((n) => readStack(tables, query, n))
    .filter(({ units }, i) => i === 0 || units.length > 0);
  const tokens = Math.floor(query.number('tokens', NaN, 0, MAX_TOKENS));
  const hex = query.get('hex');
  return {
    ...readAttack(query),
    hex: hex
      ? unique(hex.split('_').map((id) => findNamed(id, terrainsOfKind(tables, 'hex'), 'terrain')))
      : emptyBattle(tables).hex,
    stacks,
    tokens: Number.isNaN(tokens) ? null : tokens,
    defenders: parseUnits(unitRules, query.get('defenders') ?? ''),
    defenceSupply: SOURCES.find((source) => source === query.get('defence-supply')) ?? USUAL_SUPPLY,
    pick: query.get('pick') ?? null,
    proportional: query.flag('proportional'),
    noExploit: query.flag('no-exploit'),
  };
}

/** Every parameter of a battle; `undefined` for one that stands as it started. */
export function battleParams(battle: BattleInputs): Record<string, string | number | true | undefined> {
  const stacks = range(1, MAX_STACKS).flatMap((n): [string, string | undefined][] => {
    const { units, hexside, approach, pick } = battle.stacks[n - 1] ?? EMPTY_STACK;
    return [
      [`stack${n}`, unitsText(unitRules, units) || undefined],
      [`hexside${n}`, hexside?.id],
      [`approach${n}`, approach === EMPTY_STACK.approach ? undefined : approach],
      [`pick${n}`, pick ?? undefined],
    ];
  });
  return {
    hex: battle.hex.map(({ id }) => id).join('_'),
    hedgehog: battle.hedgehog || undefined,
    overrun: battle.overrun || undefined,
    ...Object.fromEntries(stacks),
    tokens: battle.tokens ?? undefined,
    defenders: unitsText(unitRules, battle.defenders) || undefined,
    'defence-supply': battle.defenceSupply === USUAL_SUPPLY ? undefined : battle.defenceSupply,
    pick: battle.pick ?? undefined,
    proportional: battle.proportional || undefined,
    'no-exploit': battle.noExploit || undefined,
  };
}
