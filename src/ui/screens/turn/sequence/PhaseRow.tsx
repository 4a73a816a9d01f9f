import { useNavigate } from '@solidjs/router';
import { For, Index, Show, type JSX } from 'solid-js';
import { awaitsPhase, dueReminders, type OwnReminder } from '../../../../campaign/own/reminders.ts';
import { opponentOf } from '../../../../campaign/sequence.ts';
import { weatherOf, type CampaignCommand } from '../../../../campaign/state.ts';
import { streaksOn, zoneGroups } from '../../../../campaign/weather/weather.ts';
import { byZoneTexts } from '../../../../campaign/words.ts';
import { sideNamed } from '../../../../ocs/game.ts';
import { phaseLimits, type Phase, type Stage } from '../../../../ocs/sequence/sequence.ts';
import { groundUnder } from '../../../../ocs/weather/streaks.ts';
import { groundNamed } from '../../../../ocs/weather/weather.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { TaskButton } from '../../../parts/TaskButton.tsx';
import { useSheet } from '../context.ts';
import { ReminderList } from '../own/ReminderList.tsx';

// An empty `overrun` leaves the kind of attack to the phase, whatever the desk was last set to.
const CHART_LINKS: Readonly<Record<Phase['charts'][number], { name: string; to: string }>> = {
  refit: { name: 'Refit', to: '/combat/refit' },
  breakout: { name: 'Breakout', to: '/combat/breakout' },
  overrun: { name: 'Overrun', to: '/combat?overrun=' },
  'air-strike': { name: 'Air strike', to: '/combat/air-strike' },
  barrage: { name: 'Barrage', to: '/combat/barrage' },
  attrition: { name: 'Attrition', to: '/combat/attrition' },
  combat: { name: 'Combat', to: '/combat?overrun=' },
};

/** One phase: its charts, what the weather does there, and the player's reminders. A chart also moves the table there. */
export function PhaseRow(props: { stage: Stage; current: boolean; enter: CampaignCommand }): JSX.Element {
  const game = useGame();
  const navigate = useNavigate();
  const { live, campaign, record, turn, act } = useSheet();
  const limits = (): string[] => {
    const { phase } = props.stage;
    return byZoneTexts(game, zoneGroups(record()), (zone) => {
      const weather = weatherOf(record(), zone);
      if (!weather) return [];
      const ground = groundUnder(
        groundNamed(game.weather, weather.ground),
        streaksOn(campaign(), record(), zone),
      );
      return phaseLimits(game.weather, phase, weather, ground);
    });
  };
  const reminders = (): OwnReminder[] => {
    const { side, phase } = props.stage;
    return dueReminders(campaign(), record()).filter(
      (one) => awaitsPhase(one, turn()) && one.phase === phase.id && (one.side ?? side) === side,
    );
  };
  const open = async (chart: Phase['charts'][number]): Promise<void> => {
    await live.dispatch(props.enter);
    const hasBoth = chart === 'overrun' && props.stage.phase.charts.includes('combat');
    navigate(hasBoth ? '/combat?overrun=1' : CHART_LINKS[chart].to);
  };
  return (
    <div
      class="phase"
      classList={{ current: props.current }}
      role="group"
      aria-label={`${props.stage.phase.name} phase`}
    >
      <div class="phase-line">
        <button
          type="button"
          class="quiet phase-name"
          aria-label={`Go to ${props.stage.phase.name}`}
          aria-current={props.current ? 'step' : undefined}
          onClick={() => act(props.enter)}
        >
          {props.stage.phase.name}
          <Show when={props.stage.phase.opponent}>
            <small>{sideNamed(game, opponentOf(game, props.stage.side)).name} acts</small>
          </Show>
        </button>
        <div class="phase-charts no-print">
          <For each={props.stage.phase.charts}>
            {(chart) => <TaskButton task={() => open(chart)}>{CHART_LINKS[chart].name}</TaskButton>}
          </For>
        </div>
      </div>
      <Index each={limits()}>{(text) => <small class="caution">{text()}</small>}</Index>
      <ReminderList reminders={reminders()} inPhase />
    </div>
  );
}
