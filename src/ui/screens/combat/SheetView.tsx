import { createDeferred, createMemo, createSignal, Index, Show, type JSX, type ParentProps } from 'solid-js';
import type { Roll } from '../../../kernel/dice.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { percent } from '../../../kernel/text.ts';
import type { Sheet } from '../../../ocs/charts/sheet.ts';
import { playChart } from '../../game/chart-log.ts';
import { GridTable } from '../../parts/GridTable.tsx';
import { Disclosure, Notice, Section } from '../../parts/Page.tsx';
import { Chances, Working } from '../../parts/Working.tsx';
import { Doubts } from './Doubts.tsx';
import { playSheet, type Inputs, type Rolled } from './play-sheet.ts';
import { RollCard } from './RollCard.tsx';

function Summary(props: { sheet: Sheet }): JSX.Element {
  return (
    <>
      <div class="combat-headline">
        <strong>{props.sheet.headline}</strong>
        <div>
          <Index each={props.sheet.details}>{(detail) => <p>{detail()}</p>}</Index>
        </div>
      </div>
      <Show when={props.sheet.warning}>{(warning) => <Notice tone="warn">{warning()}</Notice>}</Show>
      <Show when={props.sheet.key.length > 0}>
        <dl class="combat-key">
          <Index each={props.sheet.key}>
            {(chance) => (
              <div style={{ '--share': `${chance().probability * 100}%` }}>
                <dt>{chance().label}</dt>
                <dd>{percent(chance().probability)}</dd>
              </div>
            )}
          </Index>
        </dl>
      </Show>
    </>
  );
}

function Details(props: { sheet: Sheet; rolled?: Rolled }): JSX.Element {
  // It follows a moment after the odds, which a key press should show at once.
  const sheet = createDeferred(() => props.sheet, { timeoutMs: 100 });
  return (
    <>
      <Index each={sheet().tables}>
        {(table) => {
          const grid = createMemo(() => table().grid, undefined, { equals: sameJson });
          const lit = (): { row?: string; column?: string } =>
            props.rolled?.verdict.cells.find((cell) => cell.table === table().id) ?? {
              column: table().column,
            };
          return (
            <Section title={`${table().grid.title} table`}>
              <GridTable grid={grid()} lit={lit()} />
            </Section>
          );
        }}
      </Index>
      <Show when={sheet().working.length + sheet().lists.length > 0}>
        <div class="card combat-folds">
          <Show when={sheet().working.length > 0}>
            <Disclosure summary="Working">
              <Working lines={sheet().working} />
            </Disclosure>
          </Show>
          <Index each={sheet().lists}>
            {(list) => (
              <Disclosure summary={list().title} open>
                <Chances chances={list().chances} />
                <small>{list().note}</small>
              </Disclosure>
            )}
          </Index>
        </div>
      </Show>
    </>
  );
}

/** Any chart: its odds, the form that it is given as children, the roll, and the table with the cell lit. */
export function SheetView(
  props: ParentProps<{
    /** The chart's id in the log. */
    chart: string;
    sheet: Sheet | undefined;
    /** Why there is no sheet yet. */
    waiting?: string;
    inputs: Inputs;
  }>,
): JSX.Element {
  const [last, setLast] = createSignal<{ asked: string; rolled: Rolled }>();
  // A result is shown only beside the inputs that it was rolled for, and until it is undone.
  const asked = (): string => JSON.stringify(props.inputs);
  const rolled = (): Rolled | undefined => {
    const now = last();
    return now?.asked === asked() && (now.rolled.logged?.stands() ?? true) ? now.rolled : undefined;
  };
  const roll = async (sheet: Sheet, typed: readonly Roll[]): Promise<void> => {
    const [before, inputs] = [asked(), props.inputs];
    const { value, ...log } = await playChart(props.chart, (dice) => playSheet(sheet, inputs, typed, dice));
    setLast({ asked: before, rolled: { ...value, ...log } });
  };
  return (
    <div class="combat-sheet">
      <section class="card combat-summary" aria-label="Odds" aria-live="polite">
        <Show when={props.sheet} fallback={<p class="combat-waiting">{props.waiting}</p>}>
          {(sheet) => <Summary sheet={sheet()} />}
        </Show>
      </section>
      <div class="stack combat-form">{props.children}</div>
      <div class="stack combat-results">
        <Show when={props.sheet}>
          {(sheet) => (
            <>
              <Doubts doubts={sheet().doubts} />
              <Show when={sheet().procedure}>
                {(procedure) => (
                  <RollCard
                    procedure={procedure()}
                    rolled={rolled()}
                    onRoll={(typed) => roll(sheet(), typed)}
                  />
                )}
              </Show>
              <Details sheet={sheet()} rolled={rolled()} />
            </>
          )}
        </Show>
      </div>
    </div>
  );
}
