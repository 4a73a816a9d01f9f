import { createMemo, For, Show, untrack, type JSX } from 'solid-js';
import { hasArrivals } from '../../../ocs/arrivals/owners.ts';
import { findUnit, searchUnits } from '../../../ocs/arrivals/search.ts';
import type { Subject } from '../../../ocs/arrivals/units.ts';
import { rebuildGrid } from '../../../ocs/rebuild/grid.ts';
import { rebuildFor, type RebuildTable } from '../../../ocs/rebuild/rebuild.ts';
import type { Side } from '../../../ocs/side.ts';
import { useGame, useReference } from '../../game/GameContext.tsx';
import { SideSwitch, useChosenSide } from '../../game/side-switch.tsx';
import { WithSchedule } from '../../game/WithSchedule.tsx';
import { attempt } from '../../parts/attempt.ts';
import { TextField } from '../../parts/Field.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Notice, Page, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { AllTables } from './AllTables.tsx';
import { Source } from './Source.tsx';
import { RebuildAnswer, subjectWords } from './RebuildAnswer.tsx';

const MAX_UNITS = 6;

/** One search (`?q=`) serves both the order of arrival and the table. `?unit=` shows one unit's cost. */
function Costs(props: { side: Side; table: RebuildTable }): JSX.Element {
  const { schedule } = untrack(() => props.side);
  const query = useQuery();
  const text = (): string => query.get('q') ?? '';
  const units = createMemo(() => (schedule ? searchUnits(schedule, text(), MAX_UNITS + 1) : []));
  const grid = createMemo(() => rebuildGrid(props.table, text(), props.side.id));
  const key = createMemo(() => query.get('unit'));
  const chosen = createMemo(() => {
    const wanted = key();
    return wanted && schedule ? attempt(() => findUnit(schedule, wanted)) : undefined;
  });
  const litRow = (): string | undefined => {
    const subject = chosen()?.value;
    const unit = subject?.kind === 'formation' ? undefined : subject?.units[0];
    return unit ? rebuildFor(props.table, unit).cell?.row : query.get('row');
  };
  let answer: HTMLDivElement | undefined;
  const choose = (subject: Subject): void => {
    answer?.focus();
    query.set({ unit: subject.key, q: undefined });
  };
  return (
    <div class="columns">
      <div class="stack tables-beside">
        <div class="no-print">
          <TextField
            label="What does it cost to rebuild?"
            type="search"
            placeholder={schedule ? 'A unit’s number, or a type' : 'A type: infantry, HQ'}
            value={text()}
            onInput={(q) => query.set({ q, unit: undefined, count: undefined })}
          />
        </div>
        <div ref={(element) => (answer = element)} class="stack tables-found" tabIndex={-1}>
          <Show when={chosen()?.error}>{(error) => <Notice tone="error">{error()}</Notice>}</Show>
          <Show when={chosen()?.value}>
            {(subject) => (
              <Section title={subject().name} class="tables-unit">
                <RebuildAnswer table={props.table} subject={subject()} />
              </Section>
            )}
          </Show>
          <Show when={schedule && text().trim()}>
            <Section title="Units">
              <ul class="list">
                <For
                  each={units().slice(0, MAX_UNITS)}
                  fallback={<li class="muted">No unit in the order of arrival matches.</li>}
                >
                  {(subject) => (
                    <li>
                      <button type="button" class="list-button" onClick={() => choose(subject)}>
                        <span>{subject.name}</span>
                        <strong class="tables-cost">{subjectWords(props.table, subject).result}</strong>
                      </button>
                    </li>
                  )}
                </For>
              </ul>
              <Show when={units().length > MAX_UNITS}>
                <small>More match: type more of the name.</small>
              </Show>
            </Section>
          </Show>
        </div>
      </div>
      <Section title={grid().title} class="tables-rebuild">
        <Show when={litRow()}>{(row) => <small>Lit: row {row()}.</small>}</Show>
        <Show when={grid().rows.length > 0} fallback={<p class="muted">No row matches.</p>}>
          <GridTable grid={grid()} lit={{ row: litRow() }} wordy />
        </Show>
        <Source table={props.table} />
      </Section>
    </div>
  );
}

export default function Rebuild(): JSX.Element {
  const game = useGame();
  const reference = useReference();
  const tableOf = (side: Side): RebuildTable | undefined => reference.sides[side.id]?.rebuilds;
  const having = game.sides.filter(tableOf);
  // A table that the sides share is shown once, for a side whose units can be looked up.
  const scheduled = having.filter((side) => hasArrivals(side) || !tableOf(side)?.shared);
  const sides = scheduled.length > 0 ? scheduled : having.slice(0, 1);
  const chosen = useChosenSide(() => sides);
  return (
    <Page title="Rebuild costs" actions={<AllTables />}>
      <Show
        when={chosen()}
        keyed
        fallback={<p class="card muted">We have no rebuild table for {game.name}.</p>}
      >
        {(side) => (
          <>
            <SideSwitch sides={sides} side={side} drops={['unit', 'count', 'row']} />
            <Show when={tableOf(side)}>
              {(table) => (
                <WithSchedule side={side}>{(whole) => <Costs side={whole} table={table()} />}</WithSchedule>
              )}
            </Show>
          </>
        )}
      </Show>
    </Page>
  );
}
