import { Show, type JSX } from 'solid-js';
import { situationOf } from '../../../campaign/state.ts';
import { game } from '../../../data/game.table.ts';
import { setName } from '../../../ocs/maps.ts';
import { partisanAttacks, type Side } from '../../../ocs/side.ts';
import { CapsRow } from './CapsRow.tsx';
import { useSheet } from './context.ts';
import { ReplsRows } from './ReplsRow.tsx';
import { Step } from './Step.tsx';
import { SupplyRow } from './SupplyRow.tsx';

/** The admin phase of a side that the player has switched on. */
export default function OtherSide(props: { side: Side }): JSX.Element {
  const { record, turn } = useSheet();
  return (
    <div class="card steps">
      <div class="row side-head">
        <b>{props.side.name} side</b>
        <Show when={props.side.confidence === 'single-source'}>
          <span class="badge warn">unverified</span>
        </Show>
        <small>
          {props.side.focusName} {setName(game, situationOf(record(), props.side).focus)}
        </small>
      </div>
      <SupplyRow side={props.side} />
      <ReplsRows side={props.side} />
      <CapsRow side={props.side} />
      <Show when={props.side.partisans}>
        <Step title="Partisan attacks">
          <p class="caps">
            <span>
              <b class="figure">{partisanAttacks(props.side, turn())}</b> for this month
            </span>
          </p>
        </Step>
      </Show>
      <small class="side-head">
        Source: {props.side.source}. We have no {props.side.name} order of arrival or rail table: use your
        booklet, and type the caps in from the rail row.
      </small>
    </div>
  );
}
