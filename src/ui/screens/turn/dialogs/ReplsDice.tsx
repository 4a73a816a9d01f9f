import type { JSX } from 'solid-js';
import { replsOf, reworkRepls, rollRepls } from '../../../../campaign/repls.ts';
import { situationOf } from '../../../../campaign/state.ts';
import { game } from '../../../../data/game.table.ts';
import type { Roll } from '../../../../kernel/dice.ts';
import { allocate } from '../../../../ocs/repls/allocation.ts';
import { replPoints } from '../../../../ocs/repls/repls.ts';
import { columnName } from '../../../../ocs/repls/words.ts';
import type { Side } from '../../../../ocs/side.ts';
import { DiceSequence, type Throw } from '../../../parts/DiceSequence.tsx';
import { useSheet } from '../context.ts';

/** Real dice for a repl roll; or, once it is made, the further allocation dice that reworking it needs. */
export default function ReplsDice(props: { side: Side; nth: number; onClose: () => void }): JSX.Element {
  const { record, turn, act } = useSheet();
  const made = (): Roll[] => {
    const event = replsOf(record(), props.side, props.nth);
    return event?.roll ? [event.roll, ...event.dice] : [];
  };
  const done = (rolls: readonly Roll[]): void =>
    act(
      made().length > 0
        ? reworkRepls(turn(), props.side, props.nth, rolls)
        : rollRepls(turn(), props.side, props.nth, { roll: rolls[0], allocation: rolls.slice(1) }),
    );
  const next = (rolls: readonly Roll[]): Throw | undefined => {
    const [roll, ...dice] = [...made(), ...rolls];
    if (!roll) return { label: 'Two dice, before modifiers', count: 2 };
    const situation = situationOf(record(), props.side);
    const { points } = replPoints(game, props.side, situation, roll.total);
    const { allocation, waiting } = allocate(game, props.side, situation, points, (i) => dice[i]?.total);
    const place = `${allocation.length + 1} of ${allocation.length + waiting.length}`;
    return waiting[0] === undefined
      ? undefined
      : { label: `Allocation die for point ${place}: ${columnName(props.side, waiting[0])}`, count: 1 };
  };
  return <DiceSequence title="Repls: your dice" next={next} onDone={done} onClose={props.onClose} />;
}
