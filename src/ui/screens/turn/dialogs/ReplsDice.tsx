import type { JSX } from 'solid-js';
import { rollRepls } from '../../../../campaign/repls.ts';
import { situationOf } from '../../../../campaign/state.ts';
import { game } from '../../../../data/game.table.ts';
import type { Roll } from '../../../../kernel/dice.ts';
import { allocate } from '../../../../ocs/repls/allocation.ts';
import { replPoints } from '../../../../ocs/repls/repls.ts';
import { columnName } from '../../../../ocs/repls/words.ts';
import type { Side } from '../../../../ocs/side.ts';
import { DiceSequence, type Throw } from '../../../parts/DiceSequence.tsx';
import { useSheet } from '../context.ts';

export default function ReplsDice(props: { side: Side; nth: number; onClose: () => void }): JSX.Element {
  const { record, turn, act } = useSheet();
  const next = ([roll, ...dice]: readonly Roll[]): Throw | undefined => {
    if (!roll) return { label: 'Two dice, before modifiers', count: 2 };
    const situation = situationOf(record(), props.side);
    const { points } = replPoints(game, props.side, situation, roll.total);
    const { allocation, waiting } = allocate(game, props.side, situation, points, (i) => dice[i]?.total);
    const place = `${allocation.length + 1} of ${allocation.length + waiting.length}`;
    return waiting[0] === undefined
      ? undefined
      : { label: `Allocation die for point ${place}: ${columnName(props.side, waiting[0])}`, count: 1 };
  };
  return (
    <DiceSequence
      title="Repls: your dice"
      next={next}
      onDone={([roll, ...allocation]) => act(rollRepls(turn(), props.side, props.nth, { roll, allocation }))}
      onClose={props.onClose}
    />
  );
}
