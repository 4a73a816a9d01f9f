import { createEffect, createMemo, createSignal, Index, on, Show, untrack, type JSX } from 'solid-js';
import { battleSheet } from '../../../ocs/combat/battle-words.ts';
import { combatInputs } from '../../../ocs/combat/combat.ts';
import type { FeatureOption } from '../../../ocs/combat/battle.ts';
import { entryWarnings } from '../../../ocs/combat/entry-words.ts';
import { combatGrid } from '../../../ocs/combat/grids.ts';
import { UNIT_LIMITS, unitsText } from '../../../ocs/combat/unit-notation.ts';
import type { Unit } from '../../../ocs/combat/units.ts';
import { weighBattle } from '../../../ocs/combat/weigh.ts';
import { terrainsOfKind, type Terrain } from '../../../ocs/terrain/terrain.ts';
import { useCharts } from '../../game/charts.ts';
import { useTerrain } from '../../game/use-terrain.ts';
import { createWeather } from '../../game/weather-picker/create-weather.ts';
import { attempt } from '../../parts/attempt.ts';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { useQuery } from '../../parts/query.ts';
import { complain } from '../../parts/Toast.tsx';
import { addUnits, hexChoices, putTerrain, putUnit, reversed, unitsAt, type Place } from './battle-edits.ts';
import { battleParams, emptyBattle, readBattle, type BattleInputs } from './battle-query.ts';
import { BattleDialog } from './BattleDialog.tsx';
import { CounterPad } from './CounterPad.tsx';
import { Desk } from './Desk.tsx';
import { withChanges, type Entry, type Values } from './entry.ts';
import { useSetting } from './setting.ts';
import { useShelves } from './shelf.ts';
import { StackRow } from './StackRow.tsx';
import type { Inputs } from './play-sheet.ts';
import { Hedgehog, Switch } from './Switches.tsx';
import { TerrainChoice } from './TerrainChoice.tsx';
import { UnitDialog } from './UnitDialog.tsx';

/** An optional rule lasts from one combat to the next. */
const cleared = ({ proportional }: Values): Values => withChanges({ way: 'stacks' }, { proportional });

/** A combat from the counters. */
export function CountersDesk(props: { entry: Entry }): JSX.Element {
  const entry = untrack(() => props.entry);
  const tables = useTerrain();
  const { combatTable, unitRules } = useCharts();
  const all = { combat: combatTable, units: unitRules, terrain: tables };
  const [setting, shelves, weather] = [useSetting(), useShelves(), createWeather(useQuery())];
  // A digit of the next counter leaves the battle as it is.
  const asked = createMemo(() =>
    JSON.stringify(
      withChanges(entry.values(), { counter: '', marks: '', place: '', overrun: entry.flag('overrun') }),
    ),
  );
  const read = createMemo(on(asked, () => attempt(() => readBattle(tables, entry))));
  const battle = createMemo(() => read().value ?? emptyBattle(tables));
  const tried = createMemo(() => {
    const noExploit = battle().noExploit || setting.barsExploit();
    return attempt(() => weighBattle(all, { ...battle(), noExploit, ground: weather().surface }));
  });
  const sheet = createMemo(() => {
    const weighed = tried().value;
    return weighed && battleSheet(all, weighed);
  });
  const inputs = (): Inputs => {
    const combat = tried().value?.engagement?.combat;
    return {
      ...withChanges({ weather: weather().ground.id }, battleParams(battle())),
      ...(combat && combatInputs(combat)),
    };
  };
  const waiting = (): string => {
    if (entry.get('counter')) return 'Tap its AR to add the counter.';
    if (battle().defenders.length > 0 && unitsAt(battle(), 0).length > 0)
      return 'No attack: none of the attackers can take part.';
    return `Key in each counter’s strength and marks, and tap its AR. ${unitRules.hints[place() === 'defenders' ? 'defender' : 'attacker']}`;
  };
  const warning = (): string[] =>
    battle().overrun
      ? [`One stack overruns, into a hex of ${tables.overrun.limit} MP or less without roads.`]
      : [];

  const [chosen, setPlace] = createSignal<Place>(0);
  const place = (): Place =>
    chosen() === 'defenders' ? 'defenders' : Math.min(Number(chosen()), battle().stacks.length);
  const [open, setOpen] = createSignal<{ place: Place; index: number }>();
  const change = (changed: Partial<BattleInputs>): void =>
    entry.set({ ...battleParams({ ...battle(), ...changed }), overrun: entry.values()['overrun'] });
  const add = (at: Place, units: readonly Unit[]): void => {
    if (unitsAt(battle(), at).length + units.length > UNIT_LIMITS.units)
      complain(`A hex cannot hold more than ${UNIT_LIMITS.units} units.`);
    else change(addUnits(battle(), at, units));
  };
  const toDefenders = (): boolean =>
    place() !== 'defenders' && battle().defenders.length === 0 && Boolean(setPlace('defenders'));
  const hexsides = terrainsOfKind(tables, 'hexside');
  /** A stack's hexside is the last thing to say of it, so the pad goes on to the defenders. */
  const cross = (at: number, hexside: Terrain | null): void => {
    change({
      stacks: battle().stacks.map((stack, i) => (i === at ? { ...stack, hexside, pick: null } : stack)),
    });
    if (hexside && unitsAt(battle(), at).length > 0 && !entry.get('counter')) toDefenders();
  };
  /** The attacking stack in hand, or else the last. */
  const crossing = (): number => (place() === 'defenders' ? battle().stacks.length - 1 : Number(place()));
  const crosses = (hexside: Terrain): boolean => battle().stacks[crossing()]?.hexside === hexside;
  const next = (rolled: Values): Values => {
    const counters = (units: readonly Unit[]): string[] =>
      units.map((unit) => unitsText(unitRules, [{ ...unit, lead: false }]));
    shelves.noteCounters(setting.side().id, counters(battle().stacks.flatMap(({ units }) => units)));
    shelves.noteCounters(setting.enemy().id, counters(battle().defenders));
    return cleared(rolled);
  };
  createEffect(on(entry.outcome, (outcome) => outcome && setPlace(0)));
  const option = (at: Place): FeatureOption | undefined =>
    (at === 'defenders' ? tried().value?.defenders : tried().value?.attackers.stacks[at])?.chosen;
  const Row = (row: {
    at: Place;
    name: string;
    warnings?: readonly string[];
    children?: JSX.Element;
  }): JSX.Element => (
    <StackRow
      name={row.name}
      units={unitsAt(battle(), row.at)}
      weighed={option(row.at)}
      active={place() === row.at}
      warnings={row.warnings}
      onActivate={() => setPlace(row.at)}
      onOpen={(index) => setOpen({ place: row.at, index })}
    >
      {row.children}
    </StackRow>
  );

  return (
    <Desk
      entry={entry}
      chart={combatTable.id}
      table={combatGrid(combatTable)}
      sheet={entry.get('counter') ? undefined : sheet()}
      preview={sheet() && { headline: sheet()?.headline ?? '', details: sheet()?.details ?? [] }}
      waiting={read().error ?? tried().error ?? waiting()}
      inputs={inputs()}
      next={next}
      reverse={(rolled) => ({ ...cleared(rolled), ...reversed(rolled) })}
      brief={2}
      weather={weather()}
      pad={
        <CounterPad
          entry={entry}
          shelves={shelves}
          side={place() === 'defenders' ? setting.enemy() : setting.side()}
          units={unitsAt(battle(), place())}
          onAdd={(units, whole) => {
            add(place(), units);
            if (whole) toDefenders();
          }}
          onDone={toDefenders}
          beside={
            <Show when={hexsides[0]}>
              {(usual) => (
                <button
                  type="button"
                  class="desk-across"
                  aria-pressed={crosses(usual())}
                  disabled={crossing() === battle().stacks.length}
                  onClick={() => cross(crossing(), crosses(usual()) ? null : usual())}
                >
                  {usual().short}
                </button>
              )}
            </Show>
          }
        />
      }
    >
      <Index each={battle().stacks}>
        {(stack, at) => (
          <Row
            at={at}
            name={at === 0 ? 'Attack' : `Attack ${at + 1}`}
            warnings={[
              ...warning(),
              ...entryWarnings(tables, { ...battle(), ground: weather().surface }, stack()),
            ]}
          >
            <TerrainChoice
              label="Across"
              hideLabel
              none="No hexside"
              among={hexsides}
              ground={weather().surface}
              value={stack().hexside}
              onChange={(hexside) => cross(at, hexside)}
            />
          </Row>
        )}
      </Index>
      <Show when={place() === battle().stacks.length}>
        <Row at={place()} name={`Attack ${battle().stacks.length + 1}`} />
      </Show>
      <Row at="defenders" name="Defence">
        <TerrainChoice
          label="Terrain"
          hideLabel
          among={hexChoices(tables, battle(), weather().surface, 0)}
          ground={weather().surface}
          value={battle().hex[0] ?? null}
          onChange={(terrain) => change(putTerrain(battle(), 0, terrain))}
        />
      </Row>
      <div class="desk-row">
        <Switch query={entry} id="overrun" label="Overrun" />
        <Hedgehog query={entry} />
        <DialogButton class="quiet" text="More">
          {(close) => (
            <BattleDialog
              battle={battle()}
              ground={weather().surface}
              weighed={tried().value}
              onChange={change}
              onAddStack={() => setPlace(battle().stacks.length)}
              onClear={() => {
                entry.replace(cleared(entry.values()));
                setPlace(0);
              }}
              onClose={close}
            />
          )}
        </DialogButton>
        <button type="button" class="quiet" onClick={() => entry.set({ way: undefined })}>
          By totals
        </button>
      </div>
      <Show when={open()} keyed>
        {({ place: at, index }) => (
          <Show when={unitsAt(battle(), at)[index]}>
            {(unit) => (
              <UnitDialog
                side={at === 'defenders' ? 'defender' : 'attacker'}
                unit={unit()}
                part={option(at)?.parts[index]}
                onChange={(changed) => change(putUnit(battle(), at, index, changed))}
                onCopy={() => add(at, [{ ...unit(), lead: false }])}
                onRemove={() => change(putUnit(battle(), at, index))}
                onClose={() => setOpen(undefined)}
              />
            )}
          </Show>
        )}
      </Show>
    </Desk>
  );
}
