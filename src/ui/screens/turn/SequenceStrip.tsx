import { createEffect, createMemo, For, Index, onCleanup, Show, type JSX } from 'solid-js';
import type { EventOf } from '../../../campaign/events.ts';
import {
  goToPhase,
  initiativeOf,
  initiativeWinner,
  phaseOf,
  rollInitiative,
} from '../../../campaign/sequence.ts';
import { weatherOf, type CampaignCommand } from '../../../campaign/state.ts';
import { streaksOn, zoneGroups } from '../../../campaign/weather.ts';
import { byZoneTexts } from '../../../campaign/words.ts';
import { sequence } from '../../../data/sequence.table.ts';
import type { Roll } from '../../../kernel/dice.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import { sideNamed, type Game } from '../../../ocs/game.ts';
import { scenarioOf } from '../../../ocs/scenarios.ts';
import { phaseLimits, stagesOf, type Stage } from '../../../ocs/sequence/sequence.ts';
import { groundUnder } from '../../../ocs/weather/streaks.ts';
import { groundNamed } from '../../../ocs/weather/weather.ts';
import { useGame } from '../../game/GameContext.tsx';
import { Select } from '../../parts/Choice.tsx';
import { Dice } from '../../parts/Dice.tsx';
import { DiceSequence, type Throw } from '../../parts/DiceSequence.tsx';
import { IconButton } from '../../parts/Icon.tsx';
import { Notice, Section } from '../../parts/Page.tsx';
import { useSheet } from './context.ts';
import './sequence.css';
import { IfOpen, Unrolled } from './Step.tsx';

const opponentOf = ({ sides }: Game, side: string): string => sides.find(({ id }) => id !== side)?.id ?? side;
const nameOf = (game: Game, side: string): string => sideNamed(game, side).name;

const begin = (turn: Turn, first: string): CampaignCommand =>
  goToPhase(turn, { first, side: first, phase: sequence.phases[0]?.id ?? '' });

function stageName(game: Game, { side, phase }: Stage): string {
  const actor = phase.opponent ? ` (${nameOf(game, opponentOf(game, side))} acts)` : '';
  return `${nameOf(game, side)} turn · ${phase.name}${actor}`;
}

function nextThrow(game: Game, rolls: readonly Roll[]): Throw | undefined {
  const { sides } = game;
  const tie = rolls.length >= sides.length ? ', again after the tie' : '';
  return initiativeWinner(game, rolls)
    ? undefined
    : { label: `${sides[rolls.length % sides.length]?.name ?? ''}: two dice${tie}`, count: 2 };
}

function FirstPlayer(): JSX.Element {
  const game = useGame();
  const { record, turn, editable, act } = useSheet();
  const laidDown = (): string | undefined => {
    const scenario = scenarioOf(game, record().settings.scenario);
    return scenario?.first === turn()
      ? scenario.firstPlayer && nameOf(game, scenario.firstPlayer)
      : undefined;
  };
  return (
    <>
      <Show
        when={initiativeOf(record())}
        fallback={
          <IfOpen>
            <Show when={!laidDown()} fallback={<p>The scenario makes {laidDown()} the first player.</p>}>
              <Unrolled
                label="first player"
                onRoll={() => act(rollInitiative(turn()))}
                typed={(close) => (
                  <DiceSequence
                    title="First player: your dice"
                    next={(rolls) => nextThrow(game, rolls)}
                    onDone={(rolls) => act(rollInitiative(turn(), rolls))}
                    onClose={close}
                  />
                )}
              />
            </Show>
          </IfOpen>
        }
      >
        {(initiative) => (
          <p class="row">
            <Index each={initiative().rolls.slice(-game.sides.length)}>
              {(one) => (
                <span class="result">
                  {nameOf(game, one().side)} <Dice roll={one().roll} />
                </span>
              )}
            </Index>
            <b>
              {nameOf(game, initiative().winner)} chooses
              {initiative().rolls.length > game.sides.length && ', after a tie'}
            </b>
          </p>
        )}
      </Show>
      <Show when={editable()}>
        <div class="fields">
          <For each={game.sides}>
            {({ id, name }) => (
              <button type="button" onClick={() => act(begin(turn(), id))}>
                {name} goes first
              </button>
            )}
          </For>
        </div>
      </Show>
    </>
  );
}

function Phases(props: { now: EventOf<'phase'> }): JSX.Element {
  const game = useGame();
  const { campaign, record, turn, editable, setMidway, act } = useSheet();
  const stages = createMemo(() =>
    stagesOf(
      sequence,
      game.sides.map(({ id }) => id),
      props.now.first,
    ),
  );
  const at = (): number =>
    stages().findIndex(({ side, phase }) => side === props.now.side && phase.id === props.now.phase);
  createEffect(() => {
    const stage = stages().slice(0, -1)[at()];
    setMidway(stage && stageName(game, stage));
  });
  onCleanup(() => setMidway(undefined));
  const go = (index: number): void => {
    const stage = stages()[index];
    if (stage) act(goToPhase(turn(), { first: props.now.first, side: stage.side, phase: stage.phase.id }));
  };
  const limits = ({ phase }: Stage): string[] =>
    byZoneTexts(game, zoneGroups(record()), (zone) => {
      const weather = weatherOf(record(), zone);
      if (!weather) return [];
      const ground = groundUnder(
        groundNamed(game.weather, weather.ground),
        streaksOn(campaign(), record(), zone),
      );
      return phaseLimits(game.weather, phase, weather, ground);
    });
  return (
    <Show when={stages()[at()]}>
      {(stage) => (
        <Show when={editable()} fallback={<p>{nameOf(game, props.now.first)} went first.</p>}>
          <div class="sequence-nav">
            <IconButton
              icon="left"
              label="Previous phase"
              disabled={at() === 0}
              onClick={() => go(at() - 1)}
            />
            <Select
              label="Phase"
              hideLabel
              options={stages().map((one, value) => ({ value, label: stageName(game, one) }))}
              value={at()}
              onChange={go}
            />
            <IconButton
              icon="right"
              label="Next phase"
              disabled={at() === stages().length - 1}
              onClick={() => go(at() + 1)}
            />
          </div>
          <div class="sequence-track" aria-hidden="true">
            <Index each={stages()}>{(_, i) => <span classList={{ reached: i <= at() }} />}</Index>
          </div>
          <div class="stack tight" aria-live="polite">
            <p class="step-note">{stage().phase.steps}</p>
            <Show when={limits(stage()).length > 0}>
              <Notice tone="warn">
                <Index each={limits(stage())}>{(text) => <p>{text()}</p>}</Index>
              </Notice>
            </Show>
          </div>
          <Show when={at() === 0}>
            <button
              type="button"
              class="quiet no-print"
              onClick={() => act(begin(turn(), opponentOf(game, props.now.first)))}
            >
              Change: {nameOf(game, opponentOf(game, props.now.first))} goes first
            </button>
          </Show>
        </Show>
      )}
    </Show>
  );
}

/** Who goes first, and where in the turn the table is. It is stored, so the next evening starts there. */
export default function SequenceStrip(): JSX.Element {
  const { record, editable } = useSheet();
  const lacksWeather = (): boolean =>
    zoneGroups(record())
      .flat()
      .some((zone) => !weatherOf(record(), zone));
  return (
    <Section title={phaseOf(record()) ? 'Sequence of play' : 'First player'} class="sequence">
      <Show when={editable() && lacksWeather()}>
        <small>The weather comes first: settle it below.</small>
      </Show>
      <Show when={phaseOf(record())} fallback={<FirstPlayer />}>
        {(now) => <Phases now={now()} />}
      </Show>
    </Section>
  );
}
