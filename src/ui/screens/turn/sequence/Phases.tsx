import { For, Index, Show, type JSX } from 'solid-js';
import { beginWith, goToPhase, opponentOf, stageName } from '../../../../campaign/sequence.ts';
import type { CampaignCommand } from '../../../../campaign/state.ts';
import { sequence } from '../../../../data/sequence.table.ts';
import { sideNamed } from '../../../../ocs/game.ts';
import type { Stage } from '../../../../ocs/sequence/sequence.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { Select } from '../../../parts/Choice.tsx';
import { IconButton } from '../../../parts/Icon.tsx';
import { useOnward, useSheet } from '../context.ts';
import { PhaseRow } from './PhaseRow.tsx';
import type { Place } from './place.ts';

/** The phases that lie together with the table's own. The action bar leads on to the next such leg. */
export function Phases(props: { place: Place }): JSX.Element {
  const game = useGame();
  const { turn, act } = useSheet();
  const enter = ({ side, phase }: Stage): CampaignCommand =>
    goToPhase(turn(), { first: props.place.first, side, phase: phase.id });
  const at = (): number => props.place.stages.indexOf(props.place.stage);
  const go = (index: number): void => {
    const stage = props.place.stages[index];
    if (stage) act(enter(stage));
  };
  const second = (): string => opponentOf(game, props.place.first);
  useOnward(() => {
    const { stage, next } = props.place;
    return (
      next && {
        label: next.side === stage.side ? next.phase.name : `${sideNamed(game, next.side).name} turn`,
        command: enter(next),
        from: stageName(game, stage),
      }
    );
  });
  return (
    <>
      <div class="sequence-nav">
        <IconButton icon="left" label="Previous phase" disabled={at() === 0} onClick={() => go(at() - 1)} />
        <Select
          label="Phase"
          hideLabel
          options={props.place.stages.map((one, value) => ({ value, label: stageName(game, one) }))}
          value={at()}
          onChange={go}
        />
        <IconButton
          icon="right"
          label="Next phase"
          disabled={at() === props.place.stages.length - 1}
          onClick={() => go(at() + 1)}
        />
      </div>
      <div class="sequence-track" aria-hidden="true">
        <Index each={props.place.stages}>{(_, i) => <span classList={{ reached: i <= at() }} />}</Index>
      </div>
      <div>
        <For each={props.place.leg.stages}>
          {(stage) => <PhaseRow stage={stage} current={stage === props.place.stage} enter={enter(stage)} />}
        </For>
      </div>
      <small aria-live="polite">
        <b>{props.place.stage.phase.name}:</b> {props.place.stage.phase.steps}
      </small>
      <Show when={props.place.leg.stages[0] === props.place.stages[0]}>
        <button
          type="button"
          class="quiet no-print"
          onClick={() => act(beginWith(turn(), sequence, second()))}
        >
          Change: {sideNamed(game, second()).name} goes first
        </button>
      </Show>
    </>
  );
}
