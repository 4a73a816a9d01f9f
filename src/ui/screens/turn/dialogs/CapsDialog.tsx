import { Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { changeFacts } from '../../../../campaign/situation.ts';
import { factsOf } from '../../../../campaign/state.ts';
import { capsOf } from '../../../../campaign/turn.ts';
import { capsGrid, capText, railLabel, seaText } from '../../../../ocs/caps/words.ts';
import { periodLabel } from '../../../../ocs/periods.ts';
import type { Side } from '../../../../ocs/side.ts';
import { sumText } from '../../../../ocs/terms.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { Readings } from '../../../game/Readings.tsx';
import { RailFields } from '../../../game/situation/FactsFields.tsx';
import { Dialog } from '../../../parts/Dialog.tsx';
import { createDraft } from '../../../parts/draft.ts';
import { GridTable } from '../../../parts/GridTable.tsx';
import { Working } from '../../../parts/Working.tsx';
import { useSheet } from '../context.ts';
import { Overrule } from './Overrule.tsx';

export default function CapsDialog(props: { side: Side; onClose: () => void }): JSX.Element {
  const game = useGame();
  const { record, turn, draftKey } = useSheet();
  const side = untrack(() => props.side);
  const caps = capsOf(record(), side);
  const facts = factsOf(record(), side);
  const [rail, setRail, clear] = createDraft(
    draftKey(`rail.${side.id}`),
    v.record(v.string(), v.number()),
    facts.rail,
  );
  const lines = caps.rail.map((cap) => ({
    label: `${railLabel(game, cap.set)}${cap.terms.length > 0 ? `: ${sumText(game, side, cap.terms)}` : ''}`,
    value: capText(side, cap),
  }));
  return (
    <Dialog title={side.caps?.title ?? `${side.name} rail cap`} onClose={props.onClose}>
      <Show
        when={side.caps}
        fallback={
          <p>We have no {side.name} rail table. Take the caps from your booklet, and they carry forward.</p>
        }
      >
        {(table) => (
          <>
            <Working
              lines={[
                ...lines,
                ...(caps.shipping === null ? [] : [{ label: 'Shipping', value: seaText(caps) }]),
              ]}
            />
            <GridTable grid={capsGrid(game, side, table())} lit={{ column: periodLabel(table(), turn()) }} />
            <Readings numbers={[...table().readings, ...table().seaReadings]} />
          </>
        )}
      </Show>
      <Overrule
        open={!side.caps}
        command={changeFacts(turn(), side, (before) => ({ ...before, rail: rail() }))}
        clear={clear}
        onClose={props.onClose}
      >
        <small>A cap that you set stands until you switch it off.</small>
        <RailFields
          side={side}
          maps={record().settings.maps}
          facts={{ ...facts, rail: rail() }}
          onChange={(next) => setRail(next.rail)}
        />
      </Overrule>
    </Dialog>
  );
}
