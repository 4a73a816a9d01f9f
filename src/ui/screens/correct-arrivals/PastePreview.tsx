import { createMemo, For, Show, type JSX } from 'solid-js';
import { sameJson } from '../../../kernel/hash.ts';
import { plural } from '../../../kernel/text.ts';
import { countersOf } from '../../../ocs/arrivals/counters.ts';
import { countersText, entryHeading } from '../../../ocs/arrivals/words.ts';
import { turnText, type Turn } from '../../../ocs/calendar.ts';
import type { Game } from '../../../ocs/game.ts';
import { Disclosure, Section } from '../../parts/Page.tsx';

interface Line {
  readonly heading: string;
  readonly counters: string;
  readonly note?: string | undefined;
}

function linesOn(game: Game, side: string, turn: Turn): Line[] {
  const schedule = game.sides.find(({ id }) => id === side)?.schedule;
  if (!schedule) return [];
  return (schedule.turns[turn] ?? []).map((entry) => ({
    heading: entryHeading(game, entry),
    counters: countersText(countersOf(schedule, entry)),
    note: entry.note ?? '',
  }));
}

function Column(props: {
  title: string;
  lines: readonly Line[];
  others: readonly Line[];
  mark: string;
}): JSX.Element {
  return (
    <div class="stack tight">
      <small>{props.title}</small>
      <For each={props.lines} fallback={<p class="muted">Nothing</p>}>
        {(line) => {
          const differs = (): boolean => !props.others.some((other) => sameJson(other, line));
          return (
            <p classList={{ muted: !differs() }}>
              <Show when={differs()} fallback={`${line.heading}:`}>
                <span class="badge warn">{props.mark}</span> <b>{line.heading}:</b>
              </Show>{' '}
              {line.counters} <i class="user-text">{line.note}</i>
            </p>
          );
        }}
      </For>
    </div>
  );
}

const TURNS_ON_SHOW = 6;

/** Each turn that would change, beside what it replaces. */
export function PastePreview(props: {
  before: Game;
  after: Game;
  side: string;
  turns: readonly Turn[];
}): JSX.Element {
  const changed = createMemo(() =>
    props.turns
      .map((turn) => ({
        turn,
        before: linesOn(props.before, props.side, turn),
        after: linesOn(props.after, props.side, turn),
      }))
      .filter(({ before, after }) => !sameJson(before, after)),
  );
  const Turns = (list: { from: number; to?: number }): JSX.Element => (
    <ol class="list">
      <For each={changed().slice(list.from, list.to)}>
        {({ turn, before, after }) => (
          <li class="stack tight">
            <h3>{turnText(turn)}</h3>
            <div class="paste-beside">
              <Column title="Now" lines={before} others={after} mark="goes" />
              <Column title="With the paste" lines={after} others={before} mark="new" />
            </div>
          </li>
        )}
      </For>
    </ol>
  );
  return (
    <Section title={`${plural(props.turns.length, 'turn')} read, ${changed().length} to change`}>
      <Turns from={0} to={TURNS_ON_SHOW} />
      <Show when={changed().length > TURNS_ON_SHOW}>
        <Disclosure summary={plural(changed().length - TURNS_ON_SHOW, 'more turn')}>
          <Turns from={TURNS_ON_SHOW} />
        </Disclosure>
      </Show>
    </Section>
  );
}
