import { createMemo, Index, Show, type JSX } from 'solid-js';
import { recordsBefore } from '../../../campaign/state.ts';
import { capsOf } from '../../../campaign/turn.ts';
import { sideTopic } from '../../../campaign/words.ts';
import { capText, railText, seaText } from '../../../ocs/caps/words.ts';
import { capsCorrections } from '../../../ocs/corrections/marks.ts';
import { setName } from '../../../ocs/maps.ts';
import type { Side } from '../../../ocs/side.ts';
import { Corrected } from '../../game/corrections/Corrected.tsx';
import { useGame } from '../../game/GameContext.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { lazy } from '../../parts/lazy.ts';
import { useSheet } from './context.ts';
import { Step } from './Step.tsx';

const CapsDialog = lazy(() => import('./dialogs/CapsDialog.tsx'));
const CapsTableDialog = lazy(() => import('./dialogs/CapsTableDialog.tsx'));

export function CapsRow(props: { side: Side }): JSX.Element {
  const game = useGame();
  const { campaign, record, editable } = useSheet();
  const caps = createMemo(() => capsOf(record(), props.side));
  const was = (): string | undefined => {
    const before = recordsBefore(campaign(), record()).at(-1)?.closed?.caps[props.side.id];
    const text = before && railText(game, props.side, before);
    return text === railText(game, props.side, caps()) ? undefined : text;
  };
  return (
    <Step
      title={sideTopic(game, props.side, caps().shipping === null ? 'rail' : 'rail and sea')}
      details={(close) => <CapsDialog side={props.side} onClose={close} />}
    >
      <p class="caps">
        <Index each={caps().rail}>
          {(cap) => (
            <span>
              {game.mapSets.length > 1 ? setName(game, cap().set) : 'Rail cap'}{' '}
              <b classList={{ figure: cap().cap !== null }}>{capText(props.side, cap())}</b>{' '}
            </span>
          )}
        </Index>
        <Show when={caps().shipping !== null}>
          <span>
            Sea <b>{seaText(caps())}</b>
          </span>
        </Show>
      </p>
      <Show when={was()}>{(text) => <small class="changed">Last turn: {text()}.</small>}</Show>
      <Corrected texts={capsCorrections(game, props.side, record().turn)} />
      <Show when={editable() && !props.side.caps && caps().rail.some(({ cap }) => cap === null)}>
        <div class="row no-print">
          <DialogButton text="Enter the table" label={`Enter the table of ${props.side.name} rail caps`}>
            {(close) => <CapsTableDialog side={props.side} onClose={close} />}
          </DialogButton>
        </div>
      </Show>
    </Step>
  );
}
