import { createMemo, For, Show, type JSX } from 'solid-js';
import { unique } from '../../../kernel/lists.ts';
import { listText } from '../../../kernel/text.ts';
import type { Unit } from '../../../ocs/arrivals/counters.ts';
import type { Subject } from '../../../ocs/arrivals/units.ts';
import { counterLabel } from '../../../ocs/arrivals/words.ts';
import {
  priceOf,
  rebuildFor,
  rowsOf,
  type RebuildAnswer as Answer,
  type RebuildTable,
} from '../../../ocs/rebuild/rebuild.ts';
import { priceText, rebuildWords } from '../../../ocs/rebuild/words.ts';
import { CounterFace } from '../../game/Counter.tsx';
import { Readings } from '../../game/Readings.tsx';
import { Stepper } from '../../parts/Field.tsx';
import { Disclosure } from '../../parts/Page.tsx';
import { Working } from '../../parts/Working.tsx';
import { useQuery } from '../../parts/query.ts';

const MAX_COUNT = 99;

/** A subject's cost in a few words, with the reason. */
export function subjectWords(
  table: RebuildTable,
  { kind, units: [unit] }: Subject,
): ReturnType<typeof rebuildWords> {
  return rebuildWords(kind === 'formation' || !unit ? { kind: 'by-counter' } : rebuildFor(table, unit).value);
}

/** What several steps or counters cost, under each row that the answer allows. */
function Total(props: { answer: Answer }): JSX.Element {
  const query = useQuery();
  const count = query.figure('count', 1, { min: 1, max: MAX_COUNT });
  const buys = (what: string): boolean =>
    rowsOf(props.answer).some(({ cost }) => cost.kind === 'repls' && cost.buys === what);
  const totals = (): string[] =>
    rowsOf(props.answer).flatMap((row) => {
      const price = priceOf(row, count.value);
      return price ? [priceText(price)] : [];
    });
  return (
    <Show when={totals().length > 0}>
      <div class="tables-total no-print">
        <Stepper label={buys('step') ? 'Steps' : buys('re') ? 'REs' : 'Counters of this type'} {...count} />
        <output aria-label="Total">{listText(unique(totals()), 'or')} in all</output>
      </div>
    </Show>
  );
}

/** What one unit costs, or each counter of a formation. */
export function RebuildAnswer(props: { table: RebuildTable; subject: Subject }): JSX.Element {
  const answers = createMemo(() =>
    props.subject.units.map((unit) => ({ unit, ...rebuildFor(props.table, unit) })),
  );
  const single = (): Unit | undefined =>
    props.subject.kind === 'formation' ? undefined : props.subject.units[0];
  const lines = (): { label: string; value: string }[] =>
    answers().map(({ unit, value }) => ({ label: counterLabel(unit), value: rebuildWords(value).result }));
  return (
    <>
      <div class="tables-answer">
        <Show when={single()}>{(unit) => <CounterFace unit={unit()} />}</Show>
        <div class="stack tight">
          <p class="big">{subjectWords(props.table, props.subject).result}</p>
          <p>{subjectWords(props.table, props.subject).reason}</p>
        </div>
      </div>
      <Show
        when={single()}
        fallback={
          <>
            <Working lines={lines()} />
            <small>The order of arrival may not name all its counters. Find any other by its type.</small>
          </>
        }
      >
        <For each={answers()}>{({ value }) => <Total answer={value} />}</For>
      </Show>
      <Show when={props.table.notes.length > 0}>
        <Disclosure summary="Notes on every rebuild">
          <For each={props.table.notes}>{(note) => <small>{note}</small>}</For>
        </Disclosure>
      </Show>
      <Readings numbers={unique(answers().flatMap(({ readings }) => readings)).sort((a, b) => a - b)} />
    </>
  );
}
