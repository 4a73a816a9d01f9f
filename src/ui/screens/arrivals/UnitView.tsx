import { createMemo, For, Index, Show, untrack, type JSX } from 'solid-js';
import { groupBy } from '../../../kernel/lists.ts';
import { plural } from '../../../kernel/text.ts';
import { nameKey, type Unit } from '../../../ocs/arrivals/counters.ts';
import { lookAlikes } from '../../../ocs/arrivals/look-alikes.ts';
import { hasArrivals } from '../../../ocs/arrivals/owners.ts';
import { findUnit, suggestUnits } from '../../../ocs/arrivals/search.ts';
import { subjectsOf } from '../../../ocs/arrivals/unit-index.ts';
import { subjectText, UNTRACKED_TEXT, whereaboutsText } from '../../../ocs/arrivals/unit-words.ts';
import { historyOf, withBothSides, type Subject } from '../../../ocs/arrivals/units.ts';
import { whereabouts } from '../../../ocs/arrivals/whereabouts.ts';
import { countersText } from '../../../ocs/arrivals/words.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { mapsText, type Maps } from '../../../ocs/maps.ts';
import { CounterFace } from '../../game/Counter.tsx';
import { useGame } from '../../game/GameContext.tsx';
import { attempt } from '../../parts/attempt.ts';
import { Disclosure, Notice, Page, Section } from '../../parts/Page.tsx';
import { BackLink, Checked, MapsEditor, TurnSelect, TurnStepper, ViewSwitch } from './controls.tsx';
import { Doubt } from './Doubt.tsx';
import type { Inputs } from './inputs.ts';
import { OrderView } from './OrderView.tsx';
import { SubjectList } from './Search.tsx';

interface SubjectProps {
  subject: Subject;
  inputs: Inputs;
}

const mapsOf = (inputs: Inputs): Maps | undefined => (inputs.scheduled() ? undefined : inputs.maps());

function Identity(props: SubjectProps): JSX.Element {
  const game = useGame();
  const single = (): Unit | undefined =>
    props.subject.kind === 'formation' ? undefined : props.subject.units[0];
  return (
    <div class="arrivals-identity">
      <Show when={single()}>{(unit) => <CounterFace unit={unit()} />}</Show>
      <div class="row no-print">
        <Show when={single()?.formation}>
          {(formation) => (
            <a class="button" href={props.inputs.href({ unit: nameKey(formation()) })}>
              All of {formation()}
            </a>
          )}
        </Show>
        <Show when={props.subject.units[0]?.kind === 'ground'}>
          <a
            class="button"
            href={`#/tables/rebuild?unit=${props.subject.key}${game.sides.filter(hasArrivals).length > 1 ? `&side=${props.inputs.side.id}` : ''}`}
          >
            Cost to rebuild
          </a>
        </Show>
      </div>
    </div>
  );
}

function Position(props: SubjectProps): JSX.Element {
  const game = useGame();
  const places = createMemo(() =>
    whereabouts(game, props.inputs.schedule, props.subject, props.inputs.date(), mapsOf(props.inputs)),
  );
  return (
    <Section title="Where the schedule has it">
      <Show when={props.subject.kind !== 'type'} fallback={<p>{UNTRACKED_TEXT}</p>}>
        <TurnStepper first={props.inputs.date()} onChange={props.inputs.show}>
          <TurnSelect label="Turn" hideLabel value={props.inputs.date()} onChange={props.inputs.show} />
        </TurnStepper>
        <div class="stack" role="status">
          <Index each={places()}>
            {(place) => (
              <div>
                <p class="arrivals-place">{whereaboutsText(game, place())}</p>
                <small>{places().length > 1 && countersText(place().units)}</small>
              </div>
            )}
          </Index>
        </div>
        <small>Losses and your own moves are not known here.</small>
      </Show>
    </Section>
  );
}

function History(props: SubjectProps): JSX.Element {
  const game = useGame();
  const turns = createMemo(() => {
    const orders = historyOf(game, props.inputs.schedule, props.subject, mapsOf(props.inputs)).map((order) =>
      withBothSides(props.inputs.schedule, order),
    );
    return [...groupBy(orders, ({ turn }) => turn)];
  });
  return (
    <Section title="History">
      <div class="no-print">
        <ViewSwitch inputs={props.inputs} />
      </div>
      <Show when={props.inputs.hasMaps && !props.inputs.scheduled()}>
        <Disclosure summary={`My maps: ${mapsText(game, props.inputs.maps())}`}>
          <MapsEditor inputs={props.inputs} />
        </Disclosure>
      </Show>
      <ol class="list">
        <For each={turns()}>
          {([turn, orders]) => (
            <li class="stack tight">
              <a class="arrivals-date" href={props.inputs.href({ date: turn })}>
                {turnText(turn)}
              </a>
              <For each={orders}>{(order) => <OrderView order={order} inputs={props.inputs} />}</For>
            </li>
          )}
        </For>
      </ol>
    </Section>
  );
}

function SubjectPage(props: SubjectProps): JSX.Element {
  const alike = createMemo(() => lookAlikes(subjectsOf(props.inputs.schedule), props.subject));
  return (
    <Checked inputs={props.inputs}>
      <div class="arrivals-layout">
        <div class="stack">
          <Identity {...props} />
          <Position {...props} />
          <Show when={alike().length > 0}>
            <Disclosure summary={`${plural(alike().length, 'look-alike')}: same number and size`}>
              <SubjectList subjects={alike()} inputs={props.inputs} />
            </Disclosure>
          </Show>
        </div>
        <History {...props} />
      </div>
    </Checked>
  );
}

/** The page of the unit, formation or type that `name` means. */
export function UnitView(props: { name: string; inputs: Inputs }): JSX.Element {
  const { value: subject, error } = untrack(() => attempt(() => findUnit(props.inputs.schedule, props.name)));
  return (
    <Page
      title={subject?.name ?? 'Which unit?'}
      lead={subject && subjectText(props.inputs.schedule, subject)}
      actions={<BackLink href={props.inputs.href({})} />}
    >
      <Show
        when={subject}
        fallback={
          <>
            <Notice tone="error">{error}</Notice>
            <SubjectList subjects={suggestUnits(props.inputs.schedule, props.name)} inputs={props.inputs} />
          </>
        }
      >
        {(known) => <SubjectPage subject={known()} inputs={props.inputs} />}
      </Show>
      <Doubt schedule={props.inputs.schedule} />
    </Page>
  );
}
