import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { toggled } from '../../../kernel/lists.ts';
import { plural } from '../../../kernel/text.ts';
import type { Unread } from '../../../ocs/arrivals/printed/read.ts';
import { linesOf } from '../../../ocs/arrivals/printed/statements.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { Toggle } from '../../parts/Choice.tsx';
import { TextField } from '../../parts/Field.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';

/** It stays the same when the lines above it are mended. */
export const keyOf = ({ turn = '', text }: Unread): string => `${turn} ${text}`;

interface Props {
  /** The text that was read. */
  text: string;
  kept: readonly string[];
  onKeep: (kept: string[]) => void;
  onMend: (text: string) => void;
}

function UnreadLine(props: Props & { unread: Unread }): JSX.Element {
  const { line, lastLine, turn, text, why } = untrack(() => props.unread);
  const [typed, setTyped] = createSignal<string>();
  const key = (): string => keyOf(props.unread);
  const mend = (): void => {
    const lines = linesOf(props.text);
    props.onMend([...lines.slice(0, line - 1), typed(), ...lines.slice(lastLine)].join('\n'));
  };
  return (
    <li class="stack tight">
      <small>{[`Line ${line}`, turn && turnText(turn)].filter(Boolean).join(' · ')}</small>
      <b class="user-text">{text}</b>
      <p>{why}</p>
      <Show when={typed() !== undefined}>
        <TextField
          label={`Line ${line}, as it should read`}
          multiline
          value={typed() ?? ''}
          onInput={setTyped}
        />
      </Show>
      <div class="row spread">
        <button
          type="button"
          aria-label={`${typed() === undefined ? 'Fix' : 'Read again'}: line ${line}`}
          onClick={() =>
            typed() === undefined
              ? setTyped(
                  linesOf(props.text)
                    .slice(line - 1, lastLine)
                    .join('\n'),
                )
              : mend()
          }
        >
          {typed() === undefined ? 'Fix' : 'Read again'}
        </button>
        <Show when={turn}>
          <Toggle
            label="Keep as a reminder"
            checked={props.kept.includes(key())}
            onChange={(on) => props.onKeep(toggled(props.kept, key(), on))}
          />
        </Show>
      </div>
    </li>
  );
}

/** What was not read. Titles and notes above the first date are folded away. */
export function UnreadLines(props: Props & { unread: readonly Unread[] }): JSX.Element {
  const List = (list: { lines: readonly Unread[] }): JSX.Element => (
    <ul class="list">
      <For each={list.lines}>{(unread) => <UnreadLine {...props} unread={unread} />}</For>
    </ul>
  );
  const above = (): Unread[] => props.unread.filter(({ isAbove }) => isAbove);
  const others = (): Unread[] => props.unread.filter(({ isAbove }) => !isAbove);
  return (
    <Section title={`Not read: ${plural(props.unread.length, 'line')}`}>
      <Show when={others().length > 0}>
        <List lines={others()} />
      </Show>
      <Show when={above().length > 0}>
        <Disclosure
          summary={`${plural(above().length, 'line')} before the first date`}
          open={others().length === 0 && above().length < 4}
        >
          <List lines={above()} />
        </Disclosure>
      </Show>
    </Section>
  );
}
