import { For, Index, Show, type JSX } from 'solid-js';
import { attempt } from '../../../ui/parts/attempt.ts';
import { Segmented } from '../../../ui/parts/Choice.tsx';
import { namedOptions } from '../../../ui/parts/options.ts';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import { ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { announce } from '../../../ui/parts/Toast.tsx';
import { notes, tables } from '../panzer.table.ts';
import { endDay, setForce, setLink } from '../rules/commands.ts';
import type { Unit } from '../rules/events.ts';
import { formations, inPlay } from '../rules/roster.ts';
import { supplyTonight } from '../rules/supply.ts';
import { ENDURANCES, LINKS, SIDES, type Side } from '../rules/vocabulary.ts';
import { ENDURANCE_NAMES, LINK_NAMES, SUPPLY_NAMES } from '../rules/words.ts';
import type { GameProps } from './shared.tsx';

export function EnduranceChoice(props: GameProps & { side: Side }): JSX.Element {
  return (
    <Segmented
      label={`Endurance of ${props.live.state().forces[props.side].name}`}
      options={namedOptions(ENDURANCES, ENDURANCE_NAMES)}
      value={props.live.state().forces[props.side].endurance ?? undefined}
      onChange={(endurance) => void props.live.act(setForce(props.side, { endurance }))}
    />
  );
}

function Route(props: GameProps & { name: string; units: readonly Unit[] }): JSX.Element {
  return (
    <Segmented
      label={`Route of ${props.name}`}
      options={namedOptions(LINKS, LINK_NAMES)}
      value={LINKS.find((link) => props.units.every((unit) => unit.link === link))}
      onChange={(link) =>
        void props.live.act(
          setLink(
            props.units.map(({ id }) => id),
            link,
          ),
        )
      }
    />
  );
}

function Formation(props: GameProps & { name: string; units: readonly Unit[] }): JSX.Element {
  const outlook = (unit: Unit): string | undefined => {
    const next = attempt(() => supplyTonight(tables, props.live.state().forces[unit.side], unit)).value;
    if (!next || (next.supply === 'supplied' && unit.supply === 'supplied' && next.daysCut === 0))
      return undefined;
    const change =
      next.supply === unit.supply
        ? `still ${SUPPLY_NAMES[next.supply].toLowerCase()}`
        : `${SUPPLY_NAMES[unit.supply]} → ${SUPPLY_NAMES[next.supply]}`;
    return `${unit.name}: ${change}${next.daysCut > 0 ? `, day ${next.daysCut} cut off` : ''}`;
  };
  return (
    <div class="stack tight">
      <Route live={props.live} name={props.name} units={props.units} />
      <Index each={props.units}>{(unit) => <p class="user-text">{outlook(unit())}</p>}</Index>
      <Show when={props.units.length > 1}>
        <Disclosure summary="Unit by unit">
          <Index each={props.units}>
            {(unit) => <Route live={props.live} name={unit().name} units={[unit()]} />}
          </Index>
        </Disclosure>
      </Show>
    </div>
  );
}

/** The end of the day: the player says who can trace supply, and sees what that will do. */
export function Supply(props: GameProps): JSX.Element {
  const query = useQuery();
  const finish = async (day: number): Promise<void> => {
    if (!(await props.live.act(endDay(tables, day)))) return;
    announce(`Day ${day + 1} begins.`);
    scrollTo(0, 0);
  };
  return (
    <Section
      title="Supply tonight"
      actions={
        <button type="button" class="quiet" onClick={() => query.set({ view: 'move', purpose: 'reach' })}>
          Roll reach
        </button>
      }
    >
      <small>Say what each formation can trace a route to. Your answers stand until you change them.</small>
      <For each={SIDES.filter((side) => formations(props.live.state(), side).size > 0)}>
        {(side) => (
          <>
            <h3>{props.live.state().forces[side].name}</h3>
            <Index each={[...formations(props.live.state(), side)]}>
              {(entry) => <Formation live={props.live} name={entry()[0]} units={entry()[1]} />}
            </Index>
            <Show when={inPlay(props.live.state(), side).some(({ link }) => link === 'none')}>
              <EnduranceChoice live={props.live} side={side} />
            </Show>
          </>
        )}
      </For>
      <Show when={inPlay(props.live.state()).some(({ supply }) => supply !== 'supplied')}>
        <ReadingNotes notes={notes} numbers={[12]} />
      </Show>
      <button type="button" class="primary" onClick={() => void finish(props.live.state().day)}>
        End day {props.live.state().day}
      </button>
    </Section>
  );
}
