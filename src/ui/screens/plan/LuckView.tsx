import { createMemo, Index, Show, type JSX } from 'solid-js';
import {
  facesGrid,
  facesText,
  measureText,
  overruledText,
  percentileText,
  replLuckGrid,
  verdictText,
} from '../../../campaign/luck-words.ts';
import { facesOf, luckOf, type Faces, type Measure } from '../../../campaign/luck.ts';
import type { Campaign } from '../../../campaign/state.ts';
import { sum } from '../../../kernel/lists.ts';
import { conditionText } from '../../../ocs/forecast/weather-words.ts';
import type { Side } from '../../../ocs/side.ts';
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
            <Gauge name="Supply" unit={['SP', 'SP']} measure={luck().supply} />
            <small>{overruledText(luck().overruled.supply)}</small>
            <Gauge name="Repls" unit={['point kept', 'points kept']} measure={luck().repls} />
            <small>{overruledText(luck().overruled.repls)}</small>
            <Show when={luck().repls.rolls > 0}>
              <Disclosure summary="Repls by kind">
                <GridTable grid={replLuckGrid(props.side, luck())} />
              </Disclosure>
            </Show>
          </Section>
          <Section title="Faces rolled">
            <Show when={sum(faces().counts) > 0}>
              <Chart
                label="How often each face has come up"
                height={BASE + 20}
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
        <Section title="Weather so far">
          <Index each={luck().weather} fallback={<p class="muted">No rolls yet</p>}>
            {(one) => (
              <Gauge name={conditionText(one().condition)} unit={['time', 'times']} measure={one()} />
            )}
          </Index>
          <small>
            Only rolls that could have gone either way count. A high percentile means more of that weather.{' '}
            {overruledText(luck().overruled.weather)}
          </small>
        </Section>
      </div>
    </>
  );
}

export function LuckView(props: { side: Side }): JSX.Element {
  return <WithCampaign>{(live) => <CampaignLuck campaign={live.state()} side={props.side} />}</WithCampaign>;
}
