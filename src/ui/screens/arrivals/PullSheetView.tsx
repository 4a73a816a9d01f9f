import { createMemo, For, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { toggled } from '../../../kernel/lists.ts';
import { ordersFor } from '../../../ocs/arrivals/orders.ts';
import { pullSheet, type Errand, type PullRow, type Titled } from '../../../ocs/arrivals/pull-sheet.ts';
import { dayText, turnAfter, turnsBetween, turnText, type Turn } from '../../../ocs/calendar.ts';
import { mapsText } from '../../../ocs/maps.ts';
import { openRow } from '../../game/campaign.ts';
import { useGame } from '../../game/GameContext.tsx';
import { createDraft } from '../../parts/draft.ts';
import { Stepper } from '../../parts/Field.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Disclosure, Page, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { BackLink, Checked, MapsEditor, spanText, TurnSelect } from './controls.tsx';
import { Doubt } from './Doubt.tsx';
import type { Inputs } from './inputs.ts';
import './pull-sheet.css';

/** The length of a sheet that is given no last turn. */
const EVENING = 3;

const TITLES: Readonly<Record<Errand, string>> = {
  pull: 'Pull from the trays',
  shift: 'From the Emergency pool or the dead pile',
  stow: 'Take off the maps',
};

function Group(props: {
  group: Titled<PullRow>;
  dateText: (turn: Turn) => string;
  ticks: readonly string[];
  onTicks: (ticks: string[]) => void;
}): JSX.Element {
  return (
    <div class="pull-group">
      <h4>{props.group.title}</h4>
      <For each={props.group.items}>
        {(row) => (
          <label>
            <input
              type="checkbox"
              checked={props.ticks.includes(row.id)}
              onChange={({ currentTarget: { checked } }) =>
                props.onTicks(toggled(props.ticks, row.id, checked))
              }
            />
            <span>
              {row.name}
              {row.conditional && <em> (conditional)</em>}
              {row.notes.length > 0 && <sup>&nbsp;{row.notes.join(', ')}</sup>}
            </span>{' '}
            <small>{[props.dateText(row.turn), row.where].filter(Boolean).join(' · ')}</small>
          </label>
        )}
      </For>
    </div>
  );
}

/** The counters of a few turns, sorted as they are stored, to tick off or print. */
export function PullSheetView(props: { inputs: Inputs }): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const [ticks, setTicks, clearTicks] = createDraft(
    () => `pull-sheet.${openRow()?.id ?? ''}`,
    v.array(v.string()),
    [],
  );
  const first = (): Turn => props.inputs.date();
  const lastOf = (start: Turn, count: number): Turn =>
    turnAfter(game, start, count - 1) ?? game.turns.at(-1) ?? start;
  const last = createMemo(() => props.inputs.to() ?? lastOf(first(), EVENING));
  const turns = createMemo(() => turnsBetween(game, first(), last()));
  const sheet = createMemo(() =>
    pullSheet(
      game,
      props.inputs.schedule,
      turns().flatMap((turn) => ordersFor(game, props.inputs.schedule, turn, props.inputs.maps())),
    ),
  );
  const cover = (date: Turn, count: number): void => query.set({ date, to: lastOf(date, count) });
  // The year is spelled out only when the same day could come twice.
  const dateText = createMemo(() =>
    new Set(turns().map(dayText)).size < turns().length ? turnText : dayText,
  );
  return (
    <Page
      title="Pull sheet"
      lead={
        props.inputs.problems().length === 0 &&
        `${spanText(first(), last())} · ${props.inputs.hasMaps ? mapsText(game, props.inputs.maps()) : props.inputs.side.name}`
      }
      actions={
        <>
          <BackLink href={props.inputs.href({})} />
          <button type="button" class="primary" onClick={() => print()}>
            <Icon name="print" />
            Print
          </button>
        </>
      }
    >
      <div class="pull-controls no-print">
        <div class="fields">
          <TurnSelect label="First turn" value={first()} onChange={(date) => cover(date, turns().length)} />
          <Stepper
            label="Turns"
            value={turns().length}
            min={1}
            max={game.turns.length - game.turns.indexOf(first())}
            onChange={(count) => cover(first(), count)}
          />
        </div>
        <Show when={props.inputs.hasMaps}>
          <Disclosure summary="Change the maps">
            <MapsEditor inputs={props.inputs} />
          </Disclosure>
        </Show>
      </div>
      <Checked inputs={props.inputs}>
        <For
          each={sheet().errands}
          fallback={<p class="card muted">Nothing arrives or leaves on these turns.</p>}
        >
          {({ errand, nations }) => (
            <Section title={TITLES[errand]} class="pull-errand">
              <div class="pull-columns">
                <For each={nations}>
                  {(nation) => (
                    <>
                      <h3>{nation.title}</h3>
                      <For each={nation.items}>
                        {(group) => (
                          <Group group={group} dateText={dateText()} ticks={ticks()} onTicks={setTicks} />
                        )}
                      </For>
                    </>
                  )}
                </For>
              </div>
            </Section>
          )}
        </For>
        <Show when={sheet().notes.length > 0}>
          <Section title="Notes" class="pull-errand">
            <ol class="pull-notes">
              <For each={sheet().notes}>{(note) => <li>{note}</li>}</For>
            </ol>
          </Section>
        </Show>
        <div class="row no-print">
          <button type="button" class="quiet" disabled={ticks().length === 0} onClick={clearTicks}>
            Clear the ticks
          </button>
        </div>
      </Checked>
      <Doubt schedule={props.inputs.schedule} />
    </Page>
  );
}
