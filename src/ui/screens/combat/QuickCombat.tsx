import type Fraction from 'fraction.js';
import { createMemo, For, Show, type Accessor, type JSX } from 'solid-js';
import { combatTable, unitRules } from '../../../data/combat.table.ts';
import { findNamed } from '../../../kernel/names.ts';
import type { Combat } from '../../../ocs/combat/combat.ts';
import { parseStrength } from '../../../ocs/combat/odds.ts';
import { supplyRuleText } from '../../../ocs/combat/unit-words.ts';
import { quickEngagement } from '../../../ocs/combat/weigh.ts';
import { combatSheet } from '../../../ocs/combat/words.ts';
import { useReference } from '../../game/GameContext.tsx';
import { attempt, type Attempt } from '../../parts/attempt.ts';
import { optionsOf, Segmented } from '../../parts/Choice.tsx';
import { Stepper } from '../../parts/Field.tsx';
import { useQuery } from '../../parts/query.ts';
import { useTypedText, type TypedText } from '../../parts/typed-text.ts';
import { AttackFields, readAttack, WayChoice } from './CommonFields.tsx';
import { SheetView } from './SheetView.tsx';
import { TotalField } from './TotalField.tsx';

const RATINGS = [
  { id: 'attacker-ar', label: 'Attacker AR' },
  { id: 'defender-ar', label: 'Defender AR' },
];
const STARTING_AR = 3;

interface Total extends TypedText {
  readonly label: string;
  readonly strength: Accessor<Attempt<Fraction | undefined>>;
}

function useTotal(id: string, label: string): Total {
  const text = useTypedText(id);
  // A sum that is still being typed counts as far as it goes.
  const strength = createMemo(() => {
    const typed = text.typed();
    return attempt(() => (typed.trim() ? parseStrength(typed.replace(/(\d)[+/\s]+$/, '$1')) : undefined));
  });
  return { ...text, label, strength };
}

/** A combat from two totals, for a player who has already applied the multipliers. */
export function QuickCombat(): JSX.Element {
  const query = useQuery();
  const { terrain } = useReference();
  const { lines, actionRatings } = combatTable;
  const totals = [useTotal('attack', 'Attack'), useTotal('defence', 'Defence')] as const;
  const rating = (id: string): number =>
    Math.round(query.number(id, STARTING_AR, actionRatings.min, actionRatings.max));
  const line = createMemo(() =>
    attempt(() => findNamed(query.get('line') ?? lines[0]?.id ?? '', lines, 'line').id),
  );
  const settings = createMemo((): Omit<Combat, 'attack' | 'defence'> => ({
    line: line().value ?? '',
    attackerAr: rating('attacker-ar'),
    defenderAr: rating('defender-ar'),
    ...readAttack(query),
  }));
  const sheet = createMemo(() => {
    const [attack, defence] = totals.map(({ strength }) => strength().value);
    if (!attack || !defence || line().error) return undefined;
    return combatSheet(combatTable, quickEngagement({ attack, defence, ...settings() }, terrain));
  });
  return (
    <SheetView
      chart={combatTable.id}
      sheet={sheet()}
      waiting={line().error ?? 'Type both totals to see the odds and the chance of each result.'}
      inputs={{ attack: totals[0].typed(), defence: totals[1].typed(), ...settings() }}
    >
      <Show when={terrain}>
        <WayChoice />
      </Show>
      <div class="card">
        <div class="combat-fields">
          <For each={totals}>
            {(total) => <TotalField label={total.label} text={total} error={total.strength().error} />}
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
        <small>
          Give totals and ratings after modes, terrain and supply. {supplyRuleText(unitRules)}
          {settings().overrun && ' An overrun is made by one stack.'}
        </small>
      </div>
    </SheetView>
  );
}
