import type Fraction from 'fraction.js';
import { createMemo, For, type JSX } from 'solid-js';
import { combatTable, unitRules } from '../../../data/combat.table.ts';
import { findNamed } from '../../../kernel/names.ts';
import type { Combat } from '../../../ocs/combat/combat.ts';
import { parseStrength } from '../../../ocs/combat/odds.ts';
import { supplyRuleText } from '../../../ocs/combat/unit-words.ts';
import { quickEngagement } from '../../../ocs/combat/weigh.ts';
import { combatSheet } from '../../../ocs/combat/words.ts';
import { attempt, type Attempt } from '../../parts/attempt.ts';
import { optionsOf, Segmented } from '../../parts/Choice.tsx';
import { Stepper, TextField } from '../../parts/Field.tsx';
import { useQuery } from '../../parts/query.ts';
import { AttackFields, readAttack, WayChoice } from './CommonFields.tsx';
import { SheetView } from './SheetView.tsx';

const TOTALS = [
  { id: 'attack', label: 'Attack' },
  { id: 'defence', label: 'Defence' },
];
const RATINGS = [
  { id: 'attacker-ar', label: 'Attacker AR' },
  { id: 'defender-ar', label: 'Defender AR' },
];
const STARTING_AR = 3;

/** A combat from two totals, for a player who has already applied the multipliers. */
export function QuickCombat(): JSX.Element {
  const query = useQuery();
  const { lines, actionRatings } = combatTable;
  const text = (id: string): string => query.get(id) ?? '';
  // A sum that is still being typed counts as far as it goes.
  const total = (id: string): Attempt<Fraction | undefined> =>
    attempt(() => (text(id).trim() ? parseStrength(text(id).replace(/(?<=\d)[+\s]+$/, '')) : undefined));
  const rating = (id: string): number =>
    Math.round(query.number(id, STARTING_AR, actionRatings.min, actionRatings.max));
  const line = (): Attempt<string> =>
    attempt(() => findNamed(query.get('line') ?? lines[0]?.id ?? '', lines, 'line').id);
  const settings = (): Omit<Combat, 'attack' | 'defence'> => ({
    line: line().value ?? '',
    attackerAr: rating('attacker-ar'),
    defenderAr: rating('defender-ar'),
    ...readAttack(query),
  });
  const sheet = createMemo(() => {
    const [attack, defence] = [total('attack').value, total('defence').value];
    if (!attack || !defence || line().error) return undefined;
    return combatSheet(combatTable, quickEngagement({ attack, defence, ...settings() }));
  });
  return (
    <SheetView
      chart={combatTable.id}
      sheet={sheet()}
      waiting={line().error ?? 'Type both totals to see the odds and the chance of each result.'}
      inputs={{ attack: text('attack'), defence: text('defence'), ...settings() }}
    >
      <WayChoice />
      <div class="card">
        <div class="combat-fields">
          <For each={TOTALS}>
            {({ id, label }) => (
              <div
                class="combat-total"
                onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
              >
                <TextField
                  label={label}
                  inputMode="decimal"
                  value={text(id)}
                  error={total(id).error}
                  onInput={(typed) => query.set({ [id]: typed })}
                />
              </div>
            )}
          </For>
          <For each={RATINGS}>
            {({ id, label }) => (
              <Stepper
                label={label}
                value={rating(id)}
                {...actionRatings}
                onChange={(ar) => query.set({ [id]: ar })}
              />
            )}
          </For>
          <div class="combat-wide">
            <Segmented
              label="Terrain line"
              options={optionsOf(lines)}
              value={line().value}
              onChange={(id) => query.set({ line: id })}
            />
          </div>
          <AttackFields />
        </div>
        <small>Give totals and ratings after modes, terrain and supply. {supplyRuleText(unitRules)}</small>
      </div>
    </SheetView>
  );
}
