import { untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { situationOf } from '../../../../campaign/state.ts';
import { MAX_SP, overruleSupply, supplyOf } from '../../../../campaign/supply.ts';
import { game } from '../../../../data/game.table.ts';
import { findBand } from '../../../../kernel/bands.ts';
import { rollText } from '../../../../kernel/dice.ts';
import { signed } from '../../../../kernel/text.ts';
import { setName } from '../../../../ocs/maps.ts';
import { periodLabel } from '../../../../ocs/periods.ts';
import type { Side } from '../../../../ocs/side.ts';
import { supplyStatus } from '../../../../ocs/supply/supply.ts';
import { supplyGrid } from '../../../../ocs/supply/words.ts';
import { termLabel } from '../../../../ocs/terms.ts';
import { Readings } from '../../../game/Readings.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { Stepper } from '../../../parts/Field.tsx';
import { GridTable } from '../../../parts/GridTable.tsx';
import { Working } from '../../../parts/Working.tsx';
import { useSheet } from '../context.ts';
import { Overrule } from './Overrule.tsx';

export default function SupplyDialog(props: { side: Side; onClose: () => void }): JSX.Element {
  const { record, turn, draftKey } = useSheet();
  const side = untrack(() => props.side);
  const situation = situationOf(record(), side);
  const now = supplyStatus(game, side, situation);
  const event = supplyOf(record(), side);
  const { status, terms } = event ?? { status: now.value, terms: now.steps };
  const [sp, setSp, clear] = createDraft(draftKey(`supply.${side.id}`), v.number(), event?.sp ?? 0);
  const period = periodLabel(side.supply.status, turn());
  const lines = [
    ...terms.map((term) => ({
      label: termLabel(game, side, term) + (term.rule === 'set' ? `, ${period}` : ''),
      value: signed(term.value),
    })),
    ...([...terms, ...now.steps].some(({ rule }) => rule === 'focus' || rule === 'standing')
      ? []
      : [
          {
            label: `${side.focusName} on ${setName(game, situation.focus)}, which does not count`,
            value: signed(0),
          },
        ]),
    { label: 'Supply status', value: status },
    ...(event?.roll ? [{ label: `A roll of ${rollText(event.roll)}`, value: `${event.sp} SP` }] : []),
  ];
  const lit = {
    column: findBand(side.supply.columns, status).label,
    row: event?.roll ? findBand(side.supply.rows, event.roll.total).label : undefined,
  };
  return (
    <Dialog title={side.supply.title} onClose={props.onClose}>
      <Working lines={lines} />
      <GridTable grid={supplyGrid(side, record().settings.options)} lit={lit} />
      <Readings numbers={now.readings} />
      <Overrule command={overruleSupply(turn(), side, sp())} clear={clear} onClose={props.onClose}>
        <Stepper
          label="SPs this turn, not counting scheduled ones"
          value={sp()}
          min={0}
          max={MAX_SP}
          onChange={setSp}
        />
      </Overrule>
    </Dialog>
  );
}
