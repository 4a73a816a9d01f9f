import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import type { LogLine } from '../../../campaign/log.ts';
import { isStepEvent } from '../../../campaign/steps/slots.ts';
import { dieOf } from '../../../campaign/dice/throws.ts';
import type { Roll } from '../../../kernel/dice.ts';
import type { Game } from '../../../ocs/game.ts';
import { Unbroken } from '../../parts/Unbroken.tsx';
import { Dice } from '../../parts/Dice.tsx';
import { lineText } from './line-text.ts';

function markOf({ setAside, undone, undoneBy, twinOf, replaced, changes }: LogLine): string | undefined {
  if (setAside) return 'set aside';
  if (undone) return undoneBy ? `undone by ${undoneBy}` : 'undone';
  if (twinOf) return `same dice as #${twinOf}`;
  return replaced ? 'replaced' : changes && 'changed since';
}

/** One line, which opens to its working and its dice if it has any. */
export function Line(props: { game: Game; scenario?: string; line: LogLine }): JSX.Element {
  const text = createMemo(() => lineText(props.game, props.line));
  const [open, setOpen] = createSignal(false);
  const isChart = (): boolean => props.line.event.type === 'chart';
  const isProse = (): boolean => ['note', 'close', 'setup', 'settings'].includes(props.line.event.type);
  const die = (roll: Roll): readonly number[] | undefined => {
    const { event } = props.line;
    return 'turn' in event && isStepEvent(event) ? dieOf(props.game, props.scenario, event, roll) : undefined;
  };
  const Head = (): JSX.Element => (
    <span class="log-head">
      <small>{props.line.rollNumber && `#${props.line.rollNumber}`}</small>
      <span>
        <Show when={isChart()} fallback={<span class="muted">{text().caption}: </span>}>
          <small class="log-caption user-text">{text().caption} </small>
        </Show>
        <span class="log-text user-text" classList={{ prose: isProse() }}>
          <Show when={!isProse()} fallback={text().result}>
            <Unbroken text={text().result} />
          </Show>
        </span>{' '}
        <Show when={markOf(props.line)}>{(mark) => <span class="badge user-text">{mark()}</span>}</Show>
        <Show when={props.line.findings?.some(({ fault }) => fault)}>
          <span class="badge bad">at fault</span>
        </Show>
        <Show when={props.line.seat}>{(seat) => <small class="user-text"> {seat()}</small>}</Show>
      </span>
    </span>
  );
  return (
    <li classList={{ undone: props.line.undone || props.line.replaced }}>
      <Show when={text().working.length + text().rolls.length > 0} fallback={<Head />}>
        <details class="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>
            <Head />
          </summary>
          <Show when={open()}>
            <div class="stack tight log-working">
              <div class="row">
                <Index each={text().rolls}>{(roll) => <Dice roll={roll()} die={die(roll())} />}</Index>
              </div>
              <Index each={text().working}>{(line) => <small class="user-text">{line()}</small>}</Index>
            </div>
          </Show>
        </details>
      </Show>
    </li>
  );
}
