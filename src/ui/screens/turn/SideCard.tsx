import { For, Index, Show, Suspense, type JSX } from 'solid-js';
import { situationOf, type TurnRecord } from '../../../campaign/state.ts';
import { listText } from '../../../kernel/text.ts';
import { isInPlay, setName } from '../../../ocs/maps.ts';
import { remindersOn, type Reminder } from '../../../ocs/reminders.ts';
import { valueOn, type Side } from '../../../ocs/side.ts';
import { lazy } from '../../parts/lazy.ts';
import { CapsRow } from './CapsRow.tsx';
import { Caution } from './Caution.tsx';
import { useSheet } from './context.ts';
import { Step } from './Step.tsx';
import { TableRows } from './TableRow.tsx';

const AllowanceRow = lazy(() => import('./AllowanceRow.tsx'));

/** A side's focus, and the facts that the player has switched on. */
export function factTexts(record: TurnRecord, side: Side): string[] {
  const { focus, facts } = situationOf(record, side);
  return [
    ...(side.focus && focus !== undefined ? [`${side.focus.name} ${setName(record.game, focus)}`] : []),
    ...side.facts.filter(({ id }) => facts.includes(id)).map(({ name }) => name),
  ];
}

export function Reminders(props: { of: { readonly reminders: readonly Reminder[] } }): JSX.Element {
  const { turn } = useSheet();
  return (
    <Index each={remindersOn(props.of, turn())}>
      {(reminder) => (
        <Step title={reminder().name}>
          <p class="step-note">{reminder().text}</p>
        </Step>
      )}
    </Index>
  );
}

/** The admin phase of one side. */
export function SideRows(props: { side: Side }): JSX.Element {
  const { record, turn } = useSheet();
  return (
    <>
      <TableRows side={props.side} />
      <CapsRow side={props.side} />
      <For each={props.side.figures.filter(({ on }) => !on || isInPlay(record().settings.maps, on))}>
        {(figure) => (
          <Show
            when={figure.unusedToPax}
            fallback={
              <Step title={figure.name}>
                <p class="caps">
                  <span>
                    <b class="figure">{valueOn(figure.from, turn())}</b> {figure.unit}
                  </span>
                </p>
              </Step>
            }
          >
            <Suspense>
              <AllowanceRow side={props.side} figure={figure} />
            </Suspense>
          </Show>
        )}
      </For>
      <Reminders of={props.side} />
    </>
  );
}

export function SideCard(props: { side: Side }): JSX.Element {
  const { record } = useSheet();
  const lacks = (): string =>
    listText(
      [...(props.side.schedule ? [] : ['order of arrival']), ...(props.side.caps ? [] : ['rail table'])],
      'or',
    );
  const unverified = (): boolean => props.side.confidence === 'single-source';
  return (
    <div class="card steps">
      <div class="row side-head">
        <b class="user-text">{props.side.name} side</b>
        <Show when={unverified()}>
          <span class="badge warn">unverified</span>
        </Show>
        <small>{factTexts(record(), props.side).join(' · ')}</small>
        <Show when={unverified()}>
          <Caution about={`${props.side.name} side`} text={`Source: ${props.side.source}.`}>
            {lacks() && `We have no ${props.side.name} ${lacks()}: use your booklet.`}
          </Caution>
        </Show>
      </div>
      <SideRows side={props.side} />
    </div>
  );
}
