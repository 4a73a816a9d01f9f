import { Show, type JSX } from 'solid-js';
import { chartName, chartSummary, spentText } from '../../campaign/charts/words.ts';
import type { EventOf } from '../../campaign/events.ts';
import { spentBy, spentOn } from '../../campaign/charts/spending.ts';
import type { TurnRecord } from '../../campaign/state.ts';
import { byId } from '../../kernel/lists.ts';
import './roll-line.css';

/** `Axis 4 SP · Soviet 0 SP`; nothing until a side has spent something. */
export function spendingText(record: TurnRecord): string {
  const spent = record.game.sides.map(({ id, name }) => ({ name, sp: spentBy(record, id) }));
  return spent.some(({ sp }) => sp > 0)
    ? spent.map(({ name, sp }) => `${name} ${spentText(sp)}`).join(' · ')
    : '';
}

/** A chart roll at a glance: where and whose, what came of it, and what it cost. */
export function RollLine(props: { record: TurnRecord; roll: EventOf<'chart'> }): JSX.Element {
  const whose = (): string | undefined => byId(props.record.game.sides, props.roll.side)?.name;
  return (
    <span class="roll-line">
      <span class="roll-who">
        <bdi>{props.roll.place ?? chartName(props.roll)}</bdi>{' '}
        <small>
          {whose()} {props.roll.place && chartName(props.roll)}
        </small>
      </span>
      <b>{chartSummary(props.roll)}</b>
      <Show when={spentOn(props.record, props.roll)}>{(sp) => <small>{spentText(sp())}</small>}</Show>
    </span>
  );
}
