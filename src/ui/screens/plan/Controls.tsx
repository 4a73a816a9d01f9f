import { Show, type JSX } from 'solid-js';
import type { Premises } from '../../../campaign/forecast/plan.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import { rollersOf, type Plan } from '../../../ocs/forecast/plan.ts';
import { premisesText } from '../../../ocs/forecast/words.ts';
import type { Side } from '../../../ocs/side.ts';
import { openCampaign } from '../../game/campaign.ts';
import { useGame } from '../../game/GameContext.tsx';
import { SideSwitch } from '../../game/side-switch.tsx';
import { turnOptions } from '../../game/turn-options.ts';
import { optionsOf, Segmented, Select } from '../../parts/Choice.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { lazy } from '../../parts/lazy.ts';
import { useQuery } from '../../parts/query.ts';
import { ALL_PARAMS, cleared, SIDE_PARAMS } from './premises.ts';
import { createStage } from './Staged.tsx';
import { createTargets } from './target.ts';

const SituationDialog = lazy(() => import('./SituationDialog.tsx'));

const SPANS = [3, 9, 18, 36].map((value) => ({ value, label: String(value) }));

export function ResetButton(): JSX.Element {
  const query = useQuery();
  const [, , clearTargets] = createTargets();
  const reset = (): void => {
    clearTargets();
    query.set(cleared(ALL_PARAMS));
  };
  return (
    <button type="button" class="quiet no-print" onClick={reset}>
      Reset
    </button>
  );
}

/** The sides to choose from, when the campaign keeps more than one. */
export function KeptSides(props: { side: Side }): JSX.Element {
  const game = useGame();
  const kept = (): readonly string[] => openCampaign()?.state().current.settings.sides ?? game.keep;
  const sides = (): Side[] => game.sides.filter(({ id }) => kept().includes(id) || id === props.side.id);
  return <SideSwitch sides={sides()} side={props.side} drops={SIDE_PARAMS} />;
}

/** The long list is a stage of its own, as a closed select shows nothing of it. */
function TurnSelect(props: {
  label: string;
  turns: readonly Turn[];
  value: Turn;
  onChange: (turn: Turn) => void;
}): JSX.Element {
  const isListed = createStage();
  return <Select {...props} options={turnOptions(isListed() ? props.turns : [props.value])} />;
}

/** The turns to look ahead over, and what is taken to hold on them. */
export function Controls(props: { premises: Premises; plan: Plan }): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const all = game.turns.length;
  const span = (): number => (props.plan.last === props.premises.end ? all : props.plan.situations.length);
  return (
    <div class="card plan-controls">
      <TurnSelect
        label="From"
        turns={game.turns}
        value={props.plan.first}
        onChange={(date) => query.set({ date, ...(date > props.plan.last && { to: undefined }) })}
      />
      <TurnSelect
        label="To"
        turns={game.turns.filter((turn) => turn >= props.plan.first)}
        value={props.plan.last}
        onChange={(to) => query.set({ to, turns: undefined })}
      />
      <div class="plan-span no-print">
        <Segmented
          label="Turns ahead"
          options={[...SPANS.filter(({ value }) => value < all), { value: all, label: 'All' }]}
          value={span()}
          onChange={(turns) => query.set({ turns, to: undefined })}
        />
        <KeptSides side={props.plan.side} />
        <Show when={rollersOf(props.plan.side).length > 1}>
          <Segmented
            label="Rolls"
            hideLabel
            options={optionsOf(rollersOf(props.plan.side))}
            value={props.plan.whose?.id ?? ''}
            onChange={(whose) => query.set({ for: whose, sp: undefined })}
          />
        </Show>
      </div>
      <div class="plan-premises">
        <small>{premisesText(game, props.plan)}</small>
        <Show when={ALL_PARAMS.some((name) => query.get(name))}>
          <ResetButton />
        </Show>
        <DialogButton text="Change" label="Change the situation" class="quiet">
          {(close) => <SituationDialog premises={props.premises} onClose={close} />}
        </DialogButton>
      </div>
    </div>
  );
}
