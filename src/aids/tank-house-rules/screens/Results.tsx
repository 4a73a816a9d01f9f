import { createEffect, createSignal, For, Index, on, Show, type JSX } from 'solid-js';
import { plural } from '../../../kernel/text.ts';
import type { Live } from '../../../ui/parts/live.ts';
import { Section } from '../../../ui/parts/Page.tsx';
import { createResultInView } from '../../../ui/parts/result-in-view.ts';
import { ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { ThrownDice } from '../../../ui/parts/Throws.tsx';
import { declineAttack, type Rolled, type Rolls, type TankEvent } from '../rules/journal.ts';
import { dieName, rolledWords, type Verdict } from '../rules/words.ts';
import { notes, tables } from '../tank.table.ts';

export interface GameProps {
  live: Live<TankEvent, Rolls>;
}

const ROLLS_AT_A_TIME = 8;

export function VerdictView(props: { verdict: Verdict }): JSX.Element {
  return (
    <div class="stack tight">
      <p class="big">{props.verdict.headline}</p>
      <For each={props.verdict.details}>{(detail) => <p>{detail}</p>}</For>
    </div>
  );
}

/** The latest roll of one type. It names its own inputs, as the fields above it may have changed since. */
export function LastRoll(props: GameProps & { type: Rolled['type'] }): JSX.Element {
  const index = (): number =>
    props.live
      .state()
      .map(({ type }) => type)
      .lastIndexOf(props.type);
  const panic = (rolled: Rolled): Extract<Rolled, { type: 'panic' }>['outcome'] | undefined =>
    rolled.type === 'panic' ? rolled.outcome : undefined;
  const [bringIntoView, result] = createResultInView();
  createEffect(on(index, (now, before = now) => now > before && bringIntoView()));
  return (
    <div role="status" aria-label="Last roll" ref={result}>
      <Show when={props.live.state()[index()]}>
        {(rolled) => (
          <div class="stack tight">
            <div class="row spread">
              <span class="label">
                Roll {index() + 1} · {rolledWords(tables, rolled()).about}
              </span>
              <ThrownDice throws={rolled().dice} name={dieName} />
            </div>
            <VerdictView verdict={rolledWords(tables, rolled())} />
            <Show when={panic(rolled())?.value.result === 'fire'}>
              <button type="button" onClick={() => void props.live.act(declineAttack(index()))}>
                No effective attack: Move instead
              </button>
            </Show>
            <ReadingNotes notes={notes} numbers={panic(rolled())?.readings ?? []} />
          </div>
        )}
      </Show>
    </div>
  );
}

export function RollLog(props: GameProps): JSX.Element {
  const [shown, setShown] = createSignal(ROLLS_AT_A_TIME);
  const hidden = (): number => props.live.state().length - shown();
  return (
    <Section title="Rolls so far">
      <ol class="list">
        <Index
          each={props.live.state().slice(-shown()).reverse()}
          fallback={<li class="muted">None yet.</li>}
        >
          {(rolled) => (
            <li class="row spread">
              <div>
                <strong>{rolledWords(tables, rolled()).headline}</strong>
                <br />
                <small>{rolledWords(tables, rolled()).about}</small>
              </div>
              <ThrownDice throws={rolled().dice} />
            </li>
          )}
        </Index>
      </ol>
      <Show when={hidden() > 0}>
        <button type="button" onClick={() => setShown((count) => count * 4)}>
          Show more of the {plural(hidden(), 'earlier roll')}
        </button>
      </Show>
    </Section>
  );
}
