import { useSearchParams } from '@solidjs/router';
import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import { combatTable, unitRules } from '../../../data/combat.table.ts';
import { found } from '../../../kernel/errors.ts';
import { battleSheet } from '../../../ocs/combat/battle-words.ts';
import { entryWarnings } from '../../../ocs/combat/entry-words.ts';
import { parseUnits, UNIT_LIMITS } from '../../../ocs/combat/unit-notation.ts';
import { ANTI_TANK_NAMES, strengthText } from '../../../ocs/combat/unit-words.ts';
import type { Unit } from '../../../ocs/combat/units.ts';
import { weighBattle, type Weighed } from '../../../ocs/combat/weigh.ts';
import { headingText } from '../../../ocs/combat/words.ts';
import { Readings } from '../../game/Readings.tsx';
import { createWeather } from '../../game/weather-picker/create-weather.ts';
import { useTerrain } from '../../game/use-terrain.ts';
import { attempt } from '../../parts/attempt.ts';
import { Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { announce, complain } from '../../parts/Toast.tsx';
import { putUnit, unitsAt, type Place } from './battle-edits.ts';
import { battleParams, emptyBattle, MAX_STACKS, readBattle, type BattleInputs } from './battle-query.ts';
import { WayChoice } from './CommonFields.tsx';
import { HexCard } from './HexCard.tsx';
import { PickChoice } from './PickChoice.tsx';
import type { Inputs } from './play-sheet.ts';
import { SheetView } from './SheetView.tsx';
import { StackCard } from './StackCard.tsx';
import { SupplyCard } from './SupplyCard.tsx';
import { UnitDialog } from './UnitDialog.tsx';
import { UnitList } from './UnitList.tsx';

const NEW_UNIT = found(parseUnits(unitRules, '4.ar3')[0], 'unit');

/** A combat from the counters. */
export function StackCombat(): JSX.Element {
  const tables = useTerrain();
  const all = { combat: combatTable, units: unitRules, terrain: tables };
  const query = useQuery();
  const weather = createWeather(query);
  const read = createMemo(() => attempt(() => readBattle(tables, query)));
  const battle = (): BattleInputs => read().value ?? emptyBattle(tables);
  const tried = createMemo(() => attempt(() => weighBattle(all, { ...battle(), ground: weather().surface })));
  const weighed = (): Weighed | undefined => tried().value;
  const sheet = createMemo(() => {
    const now = weighed();
    return now && battleSheet(all, now);
  });
  const waiting = (): string =>
    read().error ??
    tried().error ??
    (battle().defenders.length > 0 && unitsAt(battle(), 0).length > 0
      ? 'No attack: none of the attackers can take part.'
      : 'Add the attacking and the defending units to see the odds.');
  const inputs = (): Inputs => {
    const given = Object.entries(battleParams(battle())).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, value] as const],
    );
    return { weather: weather().ground.id, ...Object.fromEntries(given) };
  };

  const change = (changed: Partial<BattleInputs>): void =>
    query.set(battleParams({ ...battle(), ...changed }));
  // Unlike other changes, this one goes into the browser's history, so that Back undoes it.
  const [, pushParams] = useSearchParams();
  const clear = (): void => {
    pushParams(battleParams({ ...emptyBattle(tables), proportional: battle().proportional }));
    announce('Cleared. Go back to get the units again.');
  };
  // A `fresh` unit joins the battle only when it is changed or confirmed.
  const [open, setOpen] = createSignal<{ place: Place; index: number; fresh?: Unit }>();
  const add = (place: Place, unit: Unit, index = unitsAt(battle(), place).length): void => {
    if (index >= UNIT_LIMITS.units)
      return complain(`A hex cannot hold more than ${UNIT_LIMITS.units} units.`);
    setOpen({ place, index, fresh: { ...unit, lead: false } });
  };
  const list = (place: Place): JSX.Element => {
    const force = (): { units: readonly Unit[]; lead: number } | undefined =>
      weighed()?.engagement?.forces?.[place === 'defenders' ? 'defender' : 'attacker'];
    return (
      <UnitList
        units={unitsAt(battle(), place)}
        parts={
          (place === 'defenders' ? weighed()?.defenders : weighed()?.attackers.stacks[place])?.chosen.parts
        }
        lead={force()?.units[force()?.lead ?? 0]}
        addLabel={place === 'defenders' ? 'Add a defender' : 'Add an attacker'}
        onOpen={(index) => setOpen({ place, index })}
        onAdd={() => add(place, NEW_UNIT)}
      />
    );
  };

  return (
    <SheetView chart={combatTable.id} sheet={sheet()} waiting={waiting()} inputs={inputs()}>
      <WayChoice />
      <HexCard battle={battle()} weather={weather()} onChange={change} onClear={clear} />
      <Index each={battle().stacks}>
        {(stack, at) => (
          <StackCard
            title={`Attacking stack ${at + 1}`}
            stack={stack()}
            ground={weather().surface}
            pick={weighed()?.attackers.stacks[at]}
            warnings={entryWarnings(tables, { ...battle(), ground: weather().surface }, stack())}
            onChange={(changed) => change({ stacks: battle().stacks.with(at, { ...stack(), ...changed }) })}
          >
            {list(at)}
          </StackCard>
        )}
      </Index>
      <Show when={unitsAt(battle(), 0).length > 0 && battle().stacks.length < MAX_STACKS}>
        <button type="button" class="no-print" onClick={() => add(battle().stacks.length, NEW_UNIT)}>
          Add a stack from another hex
        </button>
      </Show>
      <Section
        title="Defenders"
        actions={
          <Show when={weighed()}>
            {(now) => <b class="combat-strength">{strengthText(now().defenders.chosen.total)}</b>}
          </Show>
        }
      >
        {list('defenders')}
        <PickChoice
          label="The defender picks for itself"
          pick={weighed()?.defenders}
          describe={({ line, column }) => `${line.name} ${headingText(line, column)}`}
          onChange={(pick) => change({ pick })}
        />
        <Show when={weighed()}>
          {(now) => (
            <div class="row spread">
              <small>Anti-tank level of the hex: {ANTI_TANK_NAMES[now().antiTank]}</small>
              <Readings numbers={now().readings} />
            </div>
          )}
        </Show>
      </Section>
      <SupplyCard battle={battle()} weighed={weighed()} onChange={change} />
      <Show when={open()} keyed>
        {({ place, index, fresh }) => (
          <Show when={unitsAt(battle(), place)[index] ?? fresh}>
            {(unit) => (
              <UnitDialog
                side={place === 'defenders' ? 'defender' : 'attacker'}
                number={index + 1}
                unit={unit()}
                onChange={(changed) => change(putUnit(battle(), place, index, changed))}
                onCopy={() => {
                  const [copied, next] = [unit(), Math.max(index + 1, unitsAt(battle(), place).length)];
                  change(putUnit(battle(), place, index, copied));
                  add(place, copied, next);
                }}
                onDone={() => {
                  change(putUnit(battle(), place, index, unit()));
                  setOpen(undefined);
                }}
                onRemove={() => {
                  change(putUnit(battle(), place, index));
                  setOpen(undefined);
                }}
                onClose={() => setOpen(undefined)}
              />
            )}
          </Show>
        )}
      </Show>
    </SheetView>
  );
}
