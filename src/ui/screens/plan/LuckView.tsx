import { createMemo, Index, Show, type JSX } from 'solid-js';
import { combatLuck } from '../../../campaign/luck/combat.ts';
import {
  facesGrid,
  facesText,
  measureText,
  overruledText,
  partsLuckGrid,
  percentileText,
  verdictText,
} from '../../../campaign/luck/words.ts';
import { facesOf, type Faces } from '../../../campaign/luck/faces.ts';
import type { Measure } from '../../../campaign/luck/measure.ts';
import { luckOf, type StepLuck } from '../../../campaign/luck/steps.ts';
import { weatherLuck } from '../../../campaign/luck/weather.ts';
import type { Campaign } from '../../../campaign/state.ts';
import { sum } from '../../../kernel/lists.ts';
import { plural } from '../../../kernel/text.ts';
import type { Side } from '../../../ocs/side.ts';
import { stepTitle } from '../../../ocs/steps/words.ts';
import { useGame } from '../../game/GameContext.tsx';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { GridTable } from '../../parts/GridTable.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';
import { box, Chart, Key } from './Chart.tsx';
import { KeptSides } from './Controls.tsx';

const BASE = 110;

function Gauge(props: { name: string; unit: [one: string, many: string]; measure: Measure }): JSX.Element {
  const at = (): string => `${props.measure.percentile * 100}%`;
  return (
    <div class="plan-gauge" role="group" aria-label={props.name}>
      <p class="row spread">
        <b>{props.name}</b>
        <Show when={props.measure.rolls > 0} fallback={<span class="muted">No rolls yet</span>}>
          <span>
            <b class="big">{percentileText(props.measure)}</b> percentile
          </span>
        </Show>
      </p>
      <Show when={props.measure.rolls > 0}>
        <svg height="18" aria-hidden="true">
          <rect class="plan-trough" y="4" width="100%" height="10" />
          <rect class="plan-area" y="4" width={at()} height="10" />
          <line class="plan-tick" x1="50%" x2="50%" y2="18" />
          <circle class="plan-dot" cx={at()} cy="9" r="7" />
        </svg>
        <small>
          {measureText(props.measure, props.unit[props.measure.actual === 1 ? 0 : 1])} That is{' '}
          {verdictText(props.measure)}.
        </small>
      </Show>
    </div>
  );
}

function StepGauge(props: { luck: StepLuck }): JSX.Element {
  const game = useGame();
  const title = (): string => stepTitle(game, props.luck.step, false);
  const partsTitle = (): string => `${title()} by ${props.luck.total ? 'kind' : 'result'}`;
  const units = (): [string, string] =>
    props.luck.step.kind === 'supply'
      ? ['SP', 'SP']
      : props.luck.step.allocation
        ? ['point kept', 'points kept']
        : ['point', 'points'];
  return (
    <>
      <Show when={props.luck.total}>
        {(total) => <Gauge name={title()} unit={units()} measure={total()} />}
      </Show>
      <Show when={props.luck.parts.some(({ rolls }) => rolls > 0)}>
        <Disclosure summary={partsTitle()}>
          <GridTable grid={partsLuckGrid(partsTitle(), props.luck)} />
        </Disclosure>
      </Show>
      <Show when={props.luck.overruled > 0}>
        <small>
          {props.luck.total ? '' : `${title()}: `}
          {overruledText(props.luck.overruled)}
        </small>
      </Show>
    </>
  );
}

function Battles(props: { campaign: Campaign; side: Side }): JSX.Element {
  const luck = createMemo(() => combatLuck(props.campaign, props.side.id));
  return (
    <Section title={`${props.side.name} combats`}>
      <Index each={luck().measures} fallback={<p class="muted">No rolls yet</p>}>
        {(one) => <Gauge name={one().name} unit={['pip your way', 'pips your way']} measure={one()} />}
      </Index>
      <small>
        Each pip over 7 counts for the attacker, and each under it for the defender.{' '}
        {luck().unowned > 0 && `Left out, as no side is named: ${plural(luck().unowned, 'roll')}.`}
      </small>
    </Section>
  );
}

function FaceBars(props: { faces: Faces; width: number }): JSX.Element {
  const column = (): number => props.width / props.faces.counts.length;
  const y = (count: number): number =>
    BASE - (count * (BASE - 18)) / Math.max(1, props.faces.expected.high, ...props.faces.counts);
  return (
    <>
      <path
        class="plan-band"
        d={box(
          0,
          y(props.faces.expected.high),
          props.width,
          y(props.faces.expected.low) - y(props.faces.expected.high),
        )}
      />
      <Index each={props.faces.counts}>
        {(count, i) => (
          <>
            <path
              class="plan-bar"
              d={box((i + 0.25) * column(), y(count()), column() / 2, BASE - y(count()))}
            />
            <text class="plan-figure" x={(i + 0.5) * column()} y={y(count()) - 4}>
              ×{count()}
            </text>
            <text class="plan-strong" x={(i + 0.5) * column()} y={BASE + 15} text-anchor="middle">
              {i + 1}
            </text>
          </>
        )}
      </Index>
      <path class="plan-tick" d={`M0 ${BASE}H${props.width}`} />
    </>
  );
}

function CampaignLuck(props: { campaign: Campaign; side: Side }): JSX.Element {
  const luck = createMemo(() => luckOf(props.campaign, props.side));
  const weather = createMemo(() => weatherLuck(props.campaign));
  const faces = createMemo(() => facesOf(props.campaign));
  return (
    <>
      <KeptSides side={props.side} />
      <p class="muted">
        A percentile is the share of games that would have had less from the same rolls, with ties as half.
        The 50th is par.
      </p>
      <div class="columns">
        <div class="stack">
          <Section title={`${props.side.name} supply and repls`}>
            <Index
              each={luck()}
              fallback={<p class="muted">These are entered by hand, so there is no luck to rate.</p>}
            >
              {(one) => <StepGauge luck={one()} />}
            </Index>
          </Section>
          <Battles campaign={props.campaign} side={props.side} />
        </div>
        <div class="stack">
          <Show when={weather()}>
            {(rolled) => (
              <Section title="Weather so far">
                <Index each={rolled().measures} fallback={<p class="muted">No rolls yet</p>}>
                  {(one) => <Gauge name={one().condition.text} unit={['time', 'times']} measure={one()} />}
                </Index>
                <small>
                  Only rolls that could have gone either way count. A high percentile means more of that
                  weather. {overruledText(rolled().overruled)}
                </small>
              </Section>
            )}
          </Show>
          <Section title="Faces rolled">
            <Show when={sum(faces().counts) > 0}>
              <Chart
                label="How often each face has come up"
                height={BASE + 20}
                tableOf="faces rolled"
                grid={facesGrid(faces())}
                caption={
                  <ul class="plan-keys">
                    <Key label="10-90% for a fair die">
                      <path class="plan-band" d={box(0.5, 0.5, 19, 13)} />
                    </Key>
                  </ul>
                }
              >
                {(width) => <FaceBars faces={faces()} width={width()} />}
              </Chart>
            </Show>
            <small>{facesText(faces())}</small>
          </Section>
        </div>
      </div>
    </>
  );
}

export default function LuckView(props: { side: Side }): JSX.Element {
  return <WithCampaign>{(live) => <CampaignLuck campaign={live.state()} side={props.side} />}</WithCampaign>;
}
