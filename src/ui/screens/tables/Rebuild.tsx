import { createMemo, For, Show, type JSX } from 'solid-js';
import { rebuildTable } from '../../../data/rebuild.table.ts';
import { schedule } from '../../../data/arrivals.table.ts';
import { findUnit, searchUnits } from '../../../ocs/arrivals/search.ts';
import type { Subject } from '../../../ocs/arrivals/units.ts';
import { rebuildGrid } from '../../../ocs/rebuild/grid.ts';
import { rebuildFor } from '../../../ocs/rebuild/rebuild.ts';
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
export default function Rebuild(): JSX.Element {
  const query = useQuery();
  const text = (): string => query.get('q') ?? '';
  const units = createMemo(() => searchUnits(schedule, text(), MAX_UNITS + 1));
  const grid = createMemo(() => rebuildGrid(rebuildTable, text()));
  const key = createMemo(() => query.get('unit'));
  const chosen = createMemo(() => {
    const wanted = key();
    return wanted ? attempt(() => findUnit(schedule, wanted)) : undefined;
  });
  const litRow = (): string | undefined => {
    const subject = chosen()?.value;
    const unit = subject?.kind === 'formation' ? undefined : subject?.units[0];
    return unit ? rebuildFor(rebuildTable, unit).cell?.row : query.get('row');
  };
  let answer: HTMLDivElement | undefined;
  const choose = (subject: Subject): void => {
    answer?.focus();
    query.set({ unit: subject.key, q: undefined });
  };
  return (
    <Page title="Rebuild costs" actions={<AllTables />}>
      <div class="columns">
        <div class="stack tables-beside">
          <div class="no-print">
            <TextField
              label="What does it cost to rebuild?"
              type="search"
              placeholder="A unit or a type: 23pz, sec bn"
              value={text()}
              onInput={(q) => query.set({ q, unit: undefined, count: undefined })}
            />
          </div>
          <div ref={(element) => (answer = element)} class="stack tables-found" tabIndex={-1}>
            <Show when={chosen()?.error}>{(error) => <Notice tone="error">{error()}</Notice>}</Show>
            <Show when={chosen()?.value}>
              {(subject) => (
                <Section title={subject().name} class="tables-unit">
                  <RebuildAnswer subject={subject()} />
                </Section>
              )}
            </Show>
            <Show when={text().trim()}>
              <Section title="Units">
                <ul class="list">
                  <For each={units().slice(0, MAX_UNITS)} fallback={<li class="muted">No unit in the order of arrival matches.</li>}>
                    {(subject) => (
                      <li>
                        <button type="button" class="list-button" onClick={() => choose(subject)}>
                          <span>{subject.name}</span>
                          <strong class="tables-cost">{subjectWords(subject).result}</strong>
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
          <Source table={rebuildTable} />
        </Section>
      </div>
    </Page>
  );
}
