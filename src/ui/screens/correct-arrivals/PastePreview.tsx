import { createMemo, For, Show, type JSX } from 'solid-js';
import { sameJson } from '../../../kernel/hash.ts';
import { byId } from '../../../kernel/lists.ts';
import { plural } from '../../../kernel/text.ts';
import { countersOf } from '../../../ocs/arrivals/counters.ts';
import { countersText, entryHeading } from '../../../ocs/arrivals/words.ts';
import { turnText, type Turn } from '../../../ocs/calendar.ts';
import type { Game } from '../../../ocs/game.ts';
import { Unbroken } from '../../parts/Unbroken.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';

interface Line {
  readonly heading: string;
  readonly counters: string;
  readonly note: string;
}

function linesOn(game: Game, side: string, turn: Turn): Line[] {
  const schedule = byId(game.sides, side)?.schedule;
  if (!schedule) return [];
  return (schedule.turns[turn] ?? []).map((entry) => ({
    heading: entryHeading(game, entry),
    counters: countersText(countersOf(schedule, entry)),
    note: entry.note ?? '',
  }));
}

function Column(props: { title: string; lines: readonly Line[] }): JSX.Element {
  return (
    <div class="stack tight">
      <small>{props.title}</small>
      <For each={props.lines} fallback={<p class="muted">Nothing</p>}>
        {(line) => (
          <p>
            <b>{line.heading}:</b> <Unbroken text={line.counters} /> <i class="user-text">{line.note}</i>
          </p>
        )}
      </For>
    </div>
  );
}

interface Difference {
  readonly goes: readonly Line[];
  readonly comes: readonly Line[];
  readonly stay: number;
}

function difference(before: readonly Line[], after: readonly Line[]): Difference {
  const comes = [...after];
  const goes = before.filter((line) => {
    const at = comes.findIndex((other) => sameJson(other, line));
    if (at >= 0) comes.splice(at, 1);
    return at < 0;
  });
  return { goes, comes, stay: before.length - goes.length };
}

const TURNS_ON_SHOW = 6;

/** Each turn that would change: what comes, beside what it replaces. */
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
        ...difference(linesOn(props.before, props.side, turn), linesOn(props.after, props.side, turn)),
      }))
      .filter(({ goes, comes }) => goes.length + comes.length > 0),
  );
  const Turns = (list: { from: number; to?: number }): JSX.Element => (
    <ol class="list">
      <For each={changed().slice(list.from, list.to)}>
        {({ turn, goes, comes, stay }) => (
          <li class="stack tight">
            <div class="row spread">
              <h3>{turnText(turn)}</h3>
              <small>{stay > 0 && plural(stay, 'other entry stays', 'other entries stay')}</small>
            </div>
            <div class="paste-beside">
              <Column title="New" lines={comes} />
              <Column title="In place of" lines={goes} />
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
