import { createMemo, For, Show, type JSX } from 'solid-js';
import { checklistOf, isApplied, ticksOf, type Item } from '../../../../campaign/arrivals/checklist.ts';
import { sidesScheduled } from '../../../../campaign/arrivals/scheduled-sides.ts';
import { sideTopic } from '../../../../campaign/words.ts';
import { sameJson } from '../../../../kernel/hash.ts';
import { plural } from '../../../../kernel/text.ts';
import { EFFECTS } from '../../../../ocs/arrivals/order.ts';
import { countText } from '../../../../ocs/arrivals/words.ts';
import { isCounted } from '../../../../ocs/maps.ts';
import type { Side } from '../../../../ocs/side.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { showsSide } from '../../../game/my-side.ts';
import { Disclosure, Section } from '../../../parts/Page.tsx';
import { useSheet } from '../context.ts';
import { OrderCard } from './OrderCard.tsx';
import { Changed } from '../Step.tsx';

// By the schedule's effect, so that a card does not move when it is answered.
const effectRank = ({ scheduled }: Item): number => EFFECTS.indexOf(scheduled.effect);

type Group = 'main' | 'questions' | 'set-up' | 'ignored';

/** More questions from earlier turns than this are folded away, so that they do not bury the turn. */
const QUESTIONS_ON_SHOW = 3;

function groupOf({ order, scheduled, mark }: Item): Group {
  if (mark === 'set-up') return 'set-up';
  return scheduled.effect === 'ignored' && order.effect === 'ignored' ? 'ignored' : 'main';
}

/** One side's order of arrival, by map set and effect. Partial sets, then what was carried forward, come last. */
function SideChecklist(props: { side: Side }): JSX.Element {
  const { campaign, record, turn } = useSheet();
  const game = useGame();
  const setRank = ({ scheduled }: Item): number =>
    game.mapSets.findIndex(({ id }) => id === scheduled.sets[0]);
  const items = createMemo(() => {
    const carried = (item: Item): number => Number(item.order.turn !== turn());
    const partial = ({ scheduled }: Item): number =>
      Number(!scheduled.sets.some((set) => isCounted(record().settings.maps, set)));
    return checklistOf(campaign(), record(), props.side).sort(
      (a, b) =>
        carried(a) - carried(b) ||
        partial(a) - partial(b) ||
        setRank(a) - setRank(b) ||
        effectRank(a) - effectRank(b),
    );
  });
  const ticked = createMemo(() => ticksOf(campaign(), record()));
  const oldQuestions = createMemo(() =>
    items().filter(({ scheduled }) => scheduled.question && scheduled.turn !== turn()),
  );
  const folded = (item: Item): boolean =>
    oldQuestions().length > QUESTIONS_ON_SHOW && oldQuestions().includes(item);
  const idsOn = (group: Group): string[] =>
    items()
      .filter((item) => (folded(item) ? 'questions' : groupOf(item)) === group)
      .map(({ order }) => order.id);
  const progress = (): string => {
    const counters = items()
      .filter(isApplied)
      .flatMap(({ order }) => order.counters);
    const done = counters.filter(({ id }) => ticked().has(id)).length;
    if (counters.length === 0) return '';
    return done === 0 ? countText(counters) : `${done} of ${counters.length} ticked`;
  };
  // Keyed by id, so that a card keeps its place and its focus, and is drawn again only if it has changed.
  const Cards = (cards: { group: Group }): JSX.Element => (
    <For each={idsOn(cards.group)}>
      {(id) => {
        const own = createMemo(() => items().find(({ order }) => order.id === id), undefined, {
          equals: sameJson,
        });
        return (
          <Show when={own()}>
            {(item) => <OrderCard side={props.side} item={item()} ticked={ticked()} />}
          </Show>
        );
      }}
    </For>
  );
  return (
    <Section
      title={sideTopic(game, props.side, 'order of arrival')}
      class="checklist"
      actions={<small>{progress()}</small>}
    >
      <Changed about={({ step, side }) => step === 'arrivals' && side === props.side.id} />
      <Show
        when={idsOn('main').length > 0}
        fallback={<p class="muted">Nothing to place or remove this turn.</p>}
      >
        <Cards group="main" />
      </Show>
      <Show when={idsOn('questions').length}>
        {(count) => (
          <Disclosure summary={<b>{count()} questions from earlier turns</b>}>
            <Cards group="questions" />
          </Disclosure>
        )}
      </Show>
      <Show when={idsOn('set-up').length}>
        {(count) => (
          <Disclosure summary={`${plural(count(), 'entry is', 'entries are')} part of the set-up`}>
            <Cards group="set-up" />
          </Disclosure>
        )}
      </Show>
      <Show when={idsOn('ignored').length}>
        {(count) => (
          <Disclosure summary={`${plural(count(), 'entry does', 'entries do')} not apply, and why`}>
            <Cards group="ignored" />
          </Disclosure>
        )}
      </Show>
    </Section>
  );
}

/** A list for each side that is kept and has an order of arrival. */
export function Checklist(): JSX.Element {
  const { record } = useSheet();
  return (
    <For each={sidesScheduled(record()).filter(({ id }) => showsSide(id))}>
      {(side) => <SideChecklist side={side} />}
    </For>
  );
}
