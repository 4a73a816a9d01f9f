import { For, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { MAX_POINTS, overruleRepls, replsOf } from '../../../../campaign/repls.ts';
import { situationOf } from '../../../../campaign/state.ts';
import { game } from '../../../../data/game.table.ts';
import { rollText } from '../../../../kernel/dice.ts';
import { signed } from '../../../../kernel/text.ts';
import { keptPoints } from '../../../../ocs/repls/allocation.ts';
import { replCell, replModifiers, type Points } from '../../../../ocs/repls/repls.ts';
import { replsGrid } from '../../../../ocs/repls/words.ts';
import type { Side } from '../../../../ocs/side.ts';
import { termLabel } from '../../../../ocs/terms.ts';
import { Readings } from '../../../game/Readings.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Stepper } from '../../../parts/Field.tsx';
import { GridTable } from '../../../parts/GridTable.tsx';
import { Disclosure } from '../../../parts/Page.tsx';
import { Working } from '../../../parts/Working.tsx';
import { useSheet } from '../context.ts';
import { Overrule } from './Overrule.tsx';

const ALLOCATION_READINGS = [12, 13, 14, 15];

export default function ReplsDialog(props: { side: Side; nth: number; onClose: () => void }): JSX.Element {
  const { record, turn, draftKey } = useSheet();
  const { side, nth } = untrack(() => ({ side: props.side, nth: props.nth }));
  const event = replsOf(record(), side, nth);
  const modifiedRoll = event?.modifiedRoll ?? undefined;
  const [points, setPoints, clear] = createDraft<Points>(
    draftKey(`repls.${side.id}.${nth}`),
    v.record(v.string(), v.number()),
    event ? keptPoints(event.points, event.allocation) : {},
  );
  const { notes, ...grid } = replsGrid(game, side);
  const lines = [
    ...(event?.roll ? [{ label: 'Two dice', value: rollText(event.roll) }] : []),
    ...(event?.modifiers ?? replModifiers(side, situationOf(record(), side))).map((term) => ({
      label: termLabel(game, side, term),
      value: signed(term.value),
    })),
    ...(modifiedRoll === undefined ? [] : [{ label: 'Modified roll', value: modifiedRoll }]),
  ];
  const readings = [
    10,
    ...(event?.allocation.length ? ALLOCATION_READINGS : []),
    ...side.repls.columns.flatMap((column) => (event?.points[column.id] ? column.readings : [])),
  ];
  return (
    <Dialog title={side.repls.title} onClose={props.onClose}>
      <Working lines={lines} />
      <GridTable grid={grid} lit={modifiedRoll === undefined ? undefined : replCell(side, modifiedRoll)} />
      <div>
        <Disclosure summary="The table's notes">
          <For each={notes}>{(note) => <small>{note}</small>}</For>
          <Readings numbers={[...new Set(readings)]} />
        </Disclosure>
        <Overrule command={overruleRepls(turn(), side, nth, points())} clear={clear} onClose={props.onClose}>
          <div class="fields">
            <For each={side.repls.columns}>
              {({ id, name, loss }) => (
                <Stepper
                  label={name}
                  value={points()[id] ?? 0}
                  min={loss ? -MAX_POINTS : 0}
                  max={MAX_POINTS}
                  onChange={(count) => setPoints({ ...points(), [id]: count })}
                />
              )}
            </For>
          </div>
        </Overrule>
      </div>
    </Dialog>
  );
}
