import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { stageName, stageOf } from '../../../campaign/sequence.ts';
import { resultOf, tableSlots } from '../../../campaign/steps/slots.ts';
import { skies } from '../../../campaign/standing.ts';
import { eventsOf, type Campaign, type TurnRecord } from '../../../campaign/state.ts';
import { trackersOn } from '../../../campaign/own/trackers.ts';
import { effectTexts } from '../../../campaign/weather/words.ts';
import { sequence } from '../../../data/sequence.table.ts';
import { turnText } from '../../../ocs/calendar.ts';
import type { Side } from '../../../ocs/side.ts';
import { resultText, stepTitle } from '../../../ocs/steps/words.ts';
import { hasWeather } from '../../../ocs/weather/weather.ts';
import { openCampaign } from '../../game/campaign.ts';
import { sidesShown } from '../../game/my-side.ts';
import { RollLine, spendingText } from '../../game/RollLine.tsx';
import { Unbroken } from '../../parts/Unbroken.tsx';
import { WithCampaign } from '../../game/WithCampaign.tsx';
import { Section, useTitle } from '../../parts/Page.tsx';
import './table-view.css';

const LATEST_ROLLS = 4;

/** What a side's supply and repl rolls have given this turn. */
function Received(props: { campaign: Campaign; side: Side }): JSX.Element {
  const results = createMemo(() =>
    tableSlots(props.campaign, props.campaign.current, props.side).flatMap((slot) => {
      const event = slot.step.kind !== 'extra' && resultOf(props.campaign.current, slot);
      return event
        ? { title: stepTitle(props.campaign.game, slot.step, false), text: resultText(slot.step, event) }
        : [];
    }),
  );
  return (
    <Show when={results().length > 0}>
      <Section title={props.side.name}>
        <dl class="table-results">
          <Index each={results()}>
            {(result) => (
              <>
                <dt class="muted">{result().title}</dt>
                <dd>
                  <Unbroken text={result().text} />
                </dd>
              </>
            )}
          </Index>
        </dl>
      </Section>
    </Show>
  );
}

function Board(props: { campaign: Campaign }): JSX.Element {
  const record = (): TurnRecord => props.campaign.current;
  const phase = (): string | undefined => {
    const stage = stageOf(sequence, record());
    return record().closed ? 'The campaign is over' : stage && stageName(record().game, stage);
  };
  const rolls = createMemo(() => eventsOf(record(), 'chart').slice(-LATEST_ROLLS).reverse());
  const trackers = createMemo(() => trackersOn(props.campaign, record()));
  return (
    <div class="table-view" aria-live="polite">
      <header>
        <h1>{turnText(record().turn)}</h1>
        <p>{phase()}</p>
      </header>
      <div class="table-column">
        <Show when={hasWeather(record().game.weather)}>
          <Section title="Weather">
            <Index each={skies(record())} fallback={<p class="muted">Not settled yet</p>}>
              {(sky) => (
                <p>
                  <span class="muted">{sky().zones}</span> <b class="table-sky">{sky().text}</b>
                </p>
              )}
            </Index>
            <Index each={effectTexts(props.campaign, record())}>
              {(text) => <p class="table-note">{text()}</p>}
            </Index>
          </Section>
        </Show>
        <For each={sidesShown(record())}>{(side) => <Received campaign={props.campaign} side={side} />}</For>
      </div>
      <div class="table-column">
        <Section title="Latest rolls">
          <For each={rolls()} fallback={<p class="muted">No combat or barrage yet this turn</p>}>
            {(roll) => <RollLine record={record()} roll={roll} />}
          </For>
          <Show when={spendingText(record())}>{(text) => <p class="table-note">Spent: {text()}</p>}</Show>
        </Section>
        <Show when={trackers().length > 0}>
          <dl class="table-counts">
            <Index each={trackers()}>
              {(tracker) => (
                <div class="card">
                  <dt class="user-text">{tracker().name}</dt>
                  <dd>{tracker().value}</dd>
                </div>
              )}
            </Index>
          </dl>
        </Show>
      </div>
    </div>
  );
}

/** The open turn for all at the table to read. It has no controls, and follows the campaign as it is played. */
export default function TableView(): JSX.Element {
  useTitle(() => 'Table view');
  return (
    <>
      <Show when={!openCampaign()}>
        <h1>Table view</h1>
      </Show>
      <WithCampaign>{(live) => <Board campaign={live.state()} />}</WithCampaign>
    </>
  );
}
