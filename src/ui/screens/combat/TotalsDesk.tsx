import { createMemo, For, Show, untrack, type JSX } from 'solid-js';
import { range } from '../../../kernel/lists.ts';
import { findNamed } from '../../../kernel/names.ts';
import type { Sheet } from '../../../ocs/charts/sheet.ts';
import type { Combat } from '../../../ocs/combat/combat.ts';
import { combatGrid } from '../../../ocs/combat/grids.ts';
import { quickEngagement } from '../../../ocs/combat/weigh.ts';
import { combatSheet, oddsWords } from '../../../ocs/combat/words.ts';
import { useCharts } from '../../game/charts.ts';
import { useReference } from '../../game/GameContext.tsx';
import { createWeather } from '../../game/weather-picker/create-weather.ts';
import { attempt } from '../../parts/attempt.ts';
import { numberWithin } from '../../parts/bounds.ts';
import { useQuery } from '../../parts/query.ts';
import { readAttack } from './battle-query.ts';
import { Desk } from './Desk.tsx';
import { withChanges, type Entry, type Values } from './entry.ts';
import { createStrength, type Strength } from './strength.ts';
import { createKeys } from './keys.ts';
import { Figure, Strip, SumPad } from './Pad.tsx';
import { SavedStacks } from './SavedStacks.tsx';
import { useSetting } from './setting.ts';
import { useShelves, type SavedStack } from './shelf.ts';
import { Hedgehog, LineChoice, Switch } from './Switches.tsx';

const ATTACK = { total: 'attack', label: 'Attack', ar: 'attacker-ar', arLabel: 'Attacker AR' };
const DEFENCE = { total: 'defence', label: 'Defence', ar: 'defender-ar', arLabel: 'Defender AR' };
type Half = typeof ATTACK;

/** The defended hex is another one, so nothing about it is kept. */
const reversed = (rolled: Values): Values =>
  withChanges(
    {},
    {
      attack: rolled[DEFENCE.total],
      defence: rolled[ATTACK.total],
      [ATTACK.ar]: rolled[DEFENCE.ar],
      [DEFENCE.ar]: rolled[ATTACK.ar],
    },
  );

/** A combat from two totals, for a player who applies the multipliers. */
export function TotalsDesk(props: { entry: Entry }): JSX.Element {
  const entry = untrack(() => props.entry);
  const { terrain } = useReference();
  const { combatTable } = useCharts();
  const { lines, actionRatings } = combatTable;
  const [keys, setting, shelves, weather] = [
    createKeys(entry, ATTACK.total),
    useSetting(),
    useShelves(),
    createWeather(useQuery()),
  ];
  const half = createMemo(() => ([DEFENCE.total, DEFENCE.ar].includes(keys.active()) ? DEFENCE : ATTACK));
  const [attacking, defending] = [createStrength(entry, ATTACK.total), createStrength(entry, DEFENCE.total)];
  const strength = (one: Half): Strength => (one === ATTACK ? attacking() : defending());
  const rating = ({ ar }: Half): number | undefined => numberWithin(entry.get(ar), actionRatings);
  const line = createMemo(() =>
    attempt(() => findNamed(entry.get('line') ?? lines[0]?.id ?? '', lines, 'line').id),
  );
  const combat = createMemo((): Combat | undefined => {
    const [attack, defence, id] = [strength(ATTACK).value, strength(DEFENCE).value, line().value];
    if (!attack || !defence || !id) return undefined;
    return {
      attack,
      defence,
      line: id,
      attackerAr: rating(ATTACK) ?? 0,
      defenderAr: rating(DEFENCE) ?? 0,
      ...readAttack(entry),
    };
  });
  const unrated = (): Half | undefined => [ATTACK, DEFENCE].find((one) => rating(one) === undefined);
  const sheet = createMemo((): Sheet | undefined => {
    const now = combat();
    if (!now || unrated()) return undefined;
    return combatSheet(combatTable, {
      ...quickEngagement(now, terrain),
      ...(setting.barsExploit() && { exploitAr: null }),
    });
  });
  const preview = (): ReturnType<typeof oddsWords> | undefined => {
    const now = combat();
    return now && oddsWords(combatTable, now);
  };
  const waiting = (): string =>
    line().error ??
    strength(ATTACK).error ??
    strength(DEFENCE).error ??
    (combat()
      ? `Give the ${unrated()?.arLabel ?? ''}, from ${actionRatings.min} to ${actionRatings.max}.`
      : 'Key in each total, after modes, terrain and supply, and tap its AR.');
  const rate = (ar: number | undefined, total = entry.get(half().total)): void => {
    entry.set({ [half().ar]: ar, [half().total]: total });
    keys.go(total ? DEFENCE.total : half().total);
  };
  const add = (stack: SavedStack): void => {
    const ratings = [stack.ar, rating(half())].filter((ar) => ar !== undefined);
    rate(
      ratings.length > 0 ? Math.max(...ratings) : undefined,
      [entry.get(half().total)?.replace(/\+$/, ''), stack.total].filter(Boolean).join('+'),
    );
  };
  const clear = (): void => {
    entry.replace({});
    keys.go(ATTACK.total);
  };
  return (
    <Desk
      entry={entry}
      chart={combatTable.id}
      table={combatGrid(combatTable)}
      sheet={sheet()}
      preview={preview()}
      waiting={waiting()}
      inputs={{ ...combat(), attack: entry.get(ATTACK.total) ?? '', defence: entry.get(DEFENCE.total) ?? '' }}
      next={() => ({})}
      reverse={reversed}
      brief={2}
      weather={weather()}
      pad={
        <>
          <SavedStacks
            shelves={shelves}
            side={half() === ATTACK ? setting.side() : setting.enemy()}
            kind="total"
            current={strength(half()).value && { total: entry.get(half().total), ar: rating(half()) }}
            onPick={add}
          />
          <Strip
            label="Action rating"
            short="AR"
            values={range(actionRatings.min, actionRatings.max)}
            value={rating(half())}
            onPick={(ar) => rate(ar)}
          />
          <SumPad
            keys={keys}
            onNext={() => keys.go((half() === ATTACK ? DEFENCE : ATTACK).total)}
            onClear={clear}
          />
        </>
      }
    >
      <div class="desk-row">
        <For each={[ATTACK, DEFENCE]}>
          {(one) => (
            <div class="desk-pair">
              <Figure keys={keys} id={one.total} label={one.label} bad={Boolean(strength(one).error)} />
              <Figure
                keys={keys}
                id={one.ar}
                label={one.arLabel}
                short="AR"
                bad={Boolean(entry.get(one.ar)) && rating(one) === undefined}
              />
            </div>
          )}
        </For>
      </div>
      <LineChoice query={entry} lines={lines} value={line().value} />
      <div class="desk-row">
        <Switch query={entry} id="overrun" label="Overrun" />
        <Hedgehog query={entry} />
        <Show when={terrain}>
          <button type="button" class="quiet" onClick={() => entry.set({ way: 'stacks' })}>
            By counters
          </button>
        </Show>
      </div>
    </Desk>
  );
}
