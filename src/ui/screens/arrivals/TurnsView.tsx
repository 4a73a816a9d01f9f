import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { filterOrders } from '../../../ocs/arrivals/filters.ts';
import type { ScheduledOrder } from '../../../ocs/arrivals/order.ts';
import { ordersFor, scheduledOrders } from '../../../ocs/arrivals/orders.ts';
import { hasArrivals } from '../../../ocs/arrivals/owners.ts';
import { turnText, type Turn } from '../../../ocs/calendar.ts';
import { mapsText } from '../../../ocs/maps.ts';
import { CorrectArrivalsLink } from '../../game/corrections/CorrectArrivalsLink.tsx';
import { useGame } from '../../game/GameContext.tsx';
import { SideSwitch } from '../../game/side-switch.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Page } from '../../parts/Page.tsx';
import { useTypedText } from '../../parts/typed-text.ts';
import { Calendar } from './Calendar.tsx';
import { Checked, spanText, TurnStepper } from './controls.tsx';
import { Doubt } from './Doubt.tsx';
import type { Inputs } from './inputs.ts';
import { chosenFilters, ClearFilters, Options } from './Options.tsx';
import { SearchBox, SearchResults } from './Search.tsx';
import { TurnList, type TurnOrders } from './TurnList.tsx';

function listTurn(inputs: Inputs, turn: Turn): TurnOrders {
  const { game, schedule } = inputs;
  const { effect } = inputs.filters();
  const orders = filterOrders(
    schedule,
    inputs.scheduled()
      ? scheduledOrders(game, schedule, turn)
      : ordersFor(game, schedule, turn, inputs.maps()),
    inputs.filters(),
  );
  // What was asked for by its effect is never folded away.
  const isFolded = (order: ScheduledOrder): boolean => !effect && order.effect === 'ignored';
  return { turn, open: orders.filter((order) => !isFolded(order)), folded: orders.filter(isFolded) };
}

function scopeText({ game, side, hasMaps, scheduled, maps }: Inputs): string {
  if (!hasMaps) return `${side.name} order of arrival`;
  return scheduled() ? 'As scheduled for all maps' : `For ${mapsText(game, maps())}`;
}

/** The calendar, and the entries of the turns chosen on it. */
export function TurnsView(props: { inputs: Inputs }): JSX.Element {
  const game = useGame();
  const search = useTypedText('q');
  const [extending, setExtending] = createSignal(false);
  const first = (): Turn => props.inputs.date();
  const last = createMemo(() => props.inputs.to() ?? first());
  const searching = createMemo(() => search.typed().trim() !== '');
  const every = createMemo(() => game.turns.map((turn) => listTurn(props.inputs, turn)));
  const countersByTurn = createMemo(
    () => new Map(every().map(({ turn, open }) => [turn, open.flatMap(({ counters }) => counters)])),
  );
  const hasReminder = (turn: Turn): boolean =>
    props.inputs.side.reminders.some(({ from }) => from === turn) && chosenFilters(props.inputs).length === 0;
  const listed = createMemo(() =>
    every().filter(
      ({ turn, open, folded }) =>
        turn >= first() &&
        turn <= last() &&
        (first() === last() || open.length + folded.length > 0 || hasReminder(turn)),
    ),
  );
  const filters = (): string[] => chosenFilters(props.inputs);
  const show = (one: Turn, other?: Turn): void => {
    props.inputs.show(one, other);
    setExtending(false);
  };
  return (
    <div class="arrivals">
      <Page title="Arrivals" actions={<SearchBox search={search} inputs={props.inputs} />}>
        <SideSwitch
          sides={game.sides.filter(hasArrivals)}
          side={props.inputs.side}
          drops={['nation', 'type']}
        />
        <Doubt schedule={props.inputs.schedule} />
        <SearchResults search={search} inputs={props.inputs} />
        <div classList={{ 'arrivals-away': searching() }}>
          <div class="arrivals-layout">
            <div class="arrivals-side stack tight no-print">
              <Calendar
                first={first()}
                last={last()}
                counters={countersByTurn()}
                onTurn={(turn) => show(turn, extending() ? first() : turn)}
                onSpan={show}
              />
              <div class="arrivals-span">
                <TurnStepper first={first()} last={last()} onChange={show}>
                  <strong role="status">
                    {extending() ? `From ${turnText(first())}: tap the last turn` : spanText(first(), last())}
                  </strong>
                </TurnStepper>
                <button type="button" aria-pressed={extending()} onClick={() => setExtending(!extending())}>
                  Range
                </button>
              </div>
              <Options inputs={props.inputs} />
            </div>
            <div class="arrivals-answer stack">
              <Checked inputs={props.inputs}>
                <div class="arrivals-summary">
                  <p>
                    {scopeText(props.inputs)}
                    <Show when={filters().length > 0}>
                      <strong> · only {filters().join(', ')}</strong>
                    </Show>
                  </p>
                  <ClearFilters inputs={props.inputs} />
                  <a
                    class="button quiet no-print"
                    href={props.inputs.href({ view: 'pull-sheet', to: props.inputs.to() })}
                  >
                    <Icon name="print" />
                    Pull sheet
                  </a>
                </div>
                <TurnList
                  turns={listed()}
                  empty={
                    filters().length > 0
                      ? 'Nothing that applies passes the filters.'
                      : 'Nothing arrives or leaves.'
                  }
                  inputs={props.inputs}
                />
                <div class="row">
                  <CorrectArrivalsLink class="quiet" to={{ side: props.inputs.side.id, date: first() }}>
                    Add an entry
                  </CorrectArrivalsLink>
                  <CorrectArrivalsLink class="quiet" to={{ side: props.inputs.side.id }}>
                    Paste an order of arrival
                  </CorrectArrivalsLink>
                </div>
              </Checked>
            </div>
          </div>
        </div>
      </Page>
    </div>
  );
}
