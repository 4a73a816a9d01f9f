import {
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  Show,
  type Accessor,
  type JSX,
  type ParentProps,
} from 'solid-js';
import type { Roll } from '../../../kernel/dice.ts';
import type { Grid } from '../../../kernel/explain.ts';
import type { Sheet } from '../../../ocs/charts/sheet.ts';
import { playChart } from '../../game/chart-log.ts';
import type { LookUpWeather } from '../../game/weather-picker/create-weather.ts';
import { GridTable } from '../../parts/GridTable.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Section } from '../../parts/Page.tsx';
import { createTask } from '../../parts/task.ts';
import { complain } from '../../parts/Toast.tsx';
import { Actions } from './Actions.tsx';
import { Details } from './Details.tsx';
import type { Entry, Values } from './entry.ts';
import { Odds, type Preview } from './Odds.tsx';
import { playSheet, type Inputs } from './play-sheet.ts';
import { Result } from './Result.tsx';
import { useSetting } from './setting.ts';
import { SettingBar } from './SettingBar.tsx';

interface DeskProps {
  entry: Entry;
  /** The chart's id in the log. */
  chart: string;
  sheet: Sheet | undefined;
  /** The printed table, which a wide screen shows while there is no sheet. */
  table?: Grid;
  /** What is known while there is no sheet, and what is still wanted. */
  preview?: Preview;
  waiting?: string;
  inputs: Inputs;
  /** What stays entered after a roll. Without it, everything. */
  next?: (rolled: Values) => Values;
  /** The same battle from the other side. */
  reverse?: (rolled: Values) => Values;
  /** How many sentences of a result stand on the desk itself. */
  brief?: number;
  weather?: LookUpWeather;
  /** Keys that stay under the thumb, above Roll. */
  pad?: JSX.Element;
}

/** Whether there is room for the tables beside the desk. */
function createWide(): Accessor<boolean> {
  const media = matchMedia('(min-width: 56.25em)');
  const [wide, setWide] = createSignal(media.matches);
  const follow = (): unknown => setWide(media.matches);
  media.addEventListener('change', follow);
  onCleanup(() => media.removeEventListener('change', follow));
  return wide;
}

/** Any chart on one screen: who rolls, the odds or the result, the form that is given as children, and Roll. */
export function Desk(props: ParentProps<DeskProps>): JSX.Element {
  const [setting, wide, task] = [useSetting(), createWide(), createTask(complain)];
  const outcome = (): ReturnType<Entry['outcome']> => props.entry.outcome();
  const explained = (): Sheet | undefined => outcome()?.sheet ?? props.sheet;
  const [asked, setAsked] = createSignal(false);
  createEffect(on(outcome, () => setAsked(false)));
  const detailed = createMemo(() => wide() || asked() || Boolean(outcome()));
  let details: HTMLElement | undefined;
  const explain = (): void => {
    setAsked(true);
    details?.scrollIntoView();
  };
  /** What is entered, with an overrun that only the phase implies. */
  const stated = (): Values => ({
    ...props.entry.values(),
    ...(props.entry.flag('overrun') && { overrun: '1' }),
  });
  const roll = (typed: readonly Roll[]): void => {
    const [entry, chart, sheet, inputs, next] = [
      props.entry,
      props.chart,
      props.sheet,
      props.inputs,
      props.next,
    ];
    if (!sheet) return;
    const values = entry.values();
    const sides = { attacker: setting.side().id, defender: setting.enemy().id };
    const rolled = { ...stated(), side: sides.attacker };
    const scene = { sides, phase: setting.phase()?.id, place: values['place']?.trim() };
    task.run(async () => {
      const { value, ...log } = await playChart(chart, (dice) =>
        playSheet(sheet, inputs, scene, typed, dice),
      );
      // What was entered while the dice were on their way is not thrown out.
      entry.settle(
        { ...value, ...log },
        rolled,
        next && entry.values() === values ? next(values) : entry.values(),
      );
    });
  };
  /** The last roll's inputs, and its side with them, whoever's phase it has become since. */
  const again = (): void => {
    const { side, ...values } = props.entry.last() ?? {};
    setting.set({ side });
    props.entry.replace({ ...(props.reverse && setting.overruns() && { overrun: '0' }), ...values });
  };
  const reverse = (): void => {
    const { side, ...values } = props.entry.last() ?? {};
    setting.set({ side: setting.enemyOf(side).id });
    props.entry.replace(props.reverse?.(values) ?? values);
  };
  const why = (): JSX.Element => (
    <button type="button" class="quiet desk-why no-print" onClick={explain}>
      <Icon name={explained()?.doubts.length ? 'warn' : 'table'} />
      {explained()?.doubts.length ? 'Unsure' : 'Why'}
    </button>
  );
  return (
    <div class="combat-sheet">
      <div class="desk">
        <SettingBar entry={props.entry} setting={setting} weather={props.weather} />
        <div class="card desk-panel">
          <Show when={!outcome()}>
            <Odds shown={props.sheet ?? props.preview} waiting={props.sheet ? undefined : props.waiting} />
            <Show when={props.sheet}>{why()}</Show>
          </Show>
          <div role="status" aria-label="Result">
            <Show when={outcome()} keyed>
              {(shown) => (
                <Result outcome={shown} brief={props.brief}>
                  {why()}
                </Result>
              )}
            </Show>
          </div>
        </div>
        <div class="desk-form">{props.children}</div>
        <div class="desk-dock no-print">
          {props.pad}
          <Actions
            entry={props.entry}
            procedure={props.sheet?.procedure}
            clears={Boolean(props.next)}
            onAgain={again}
            onReverse={props.reverse && reverse}
            onRoll={roll}
          />
        </div>
      </div>
      <div class="stack combat-results" ref={(element) => (details = element)}>
        <Show
          when={detailed() && explained()}
          fallback={
            <Show when={wide() && props.table}>
              {(grid) => (
                <Section title={`${grid().title} table`} class="no-print">
                  <GridTable grid={grid()} />
                </Section>
              )}
            </Show>
          }
        >
          {(sheet) => (
            <Details
              sheet={sheet()}
              outcome={outcome()}
              values={(outcome() ? props.entry.last() : undefined) ?? stated()}
            />
          )}
        </Show>
      </div>
    </div>
  );
}
