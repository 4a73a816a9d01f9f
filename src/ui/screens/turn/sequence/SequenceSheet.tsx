import { createComputed, createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import { isTableEvent, ownerOfKey, resultOf, slotsOf } from '../../../../campaign/steps/slots.ts';
import { skies } from '../../../../campaign/standing.ts';
import { weatherOf, type Campaign, type TurnRecord } from '../../../../campaign/state.ts';
import { openSteps, staleSteps } from '../../../../campaign/turn.ts';
import { zoneGroups } from '../../../../campaign/weather/weather.ts';
import { isNamed } from '../../../../campaign/words.ts';
import { sideNamed } from '../../../../ocs/game.ts';
import { resultText } from '../../../../ocs/steps/words.ts';
import { hasWeather } from '../../../../ocs/weather/weather.ts';
import { useGame } from '../../../game/GameContext.tsx';
import { showsSide, sidesShown } from '../../../game/my-side.ts';
import { Icon } from '../../../parts/Icon.tsx';
import { Section } from '../../../parts/Page.tsx';
import { AdminPhase } from '../AdminPhase.tsx';
import { useSheet } from '../context.ts';
import { Arrivals, OwnReminders, Play } from '../SheetParts.tsx';
import { FirstPlayer } from './FirstPlayer.tsx';
import { Phases } from './Phases.tsx';
import { createPlace } from './place.ts';
import './sequence.css';

/** `Dry, Normal flight · 13 SP, 2 Pax`. */
function adminText(campaign: Campaign, record: TurnRecord): string {
  const sides = sidesShown(record).map((side) => {
    const results = slotsOf(campaign, record).flatMap((slot) => {
      const event = resultOf(record, slot);
      const own = slot.step?.side === side.id && slot.step.kind !== 'extra';
      return own && event && isTableEvent(event) ? resultText(slot.step, event) : [];
    });
    const named = results.length > 0 && (isNamed(record.game, side) || sidesShown(record).length > 1);
    return (named ? `${side.name} ` : '') + results.join(', ');
  });
  const weather = skies(record).map(({ zones, text }) => `${zones} ${text}`.trim());
  return [...weather, ...sides].filter(Boolean).join(' · ') || 'nothing rolled yet';
}

/** The sheet of a turn that follows the sequence of play. The place is stored, so the next evening starts there. */
export default function SequenceSheet(props: { foot: JSX.Element }): JSX.Element {
  const game = useGame();
  const { campaign, record, editable } = useSheet();
  const place = createPlace(record);
  const lacksWeather = (): boolean =>
    hasWeather(game.weather) &&
    zoneGroups(record())
      .flat()
      .some((zone) => !weatherOf(record(), zone));
  // A side's steps wait for its own player turn, and those of a side that this device hides are not its matter.
  const isDue = (step: string): boolean => {
    const owner = ownerOfKey(game, step);
    return owner === undefined || (showsSide(owner) && [place()?.first, place()?.stage.side].includes(owner));
  };
  const unsettled = createMemo(() => [...openSteps(campaign()), ...staleSteps(campaign())].some(isDue));
  const leg = createMemo(() => (editable() ? place()?.leg : undefined));
  const isAdminLeg = (): boolean =>
    leg()?.stages.some(
      ({ side, phase }) => phase.admin && sidesShown(record()).some(({ id }) => id === side),
    ) ?? true;
  // It folds on a move to another leg, never on a roll: that would pull the page from under the finger.
  const [folded, setFolded] = createSignal(false);
  createComputed(on(leg, () => setFolded(!isAdminLeg() && !unsettled())));
  createComputed(() => unsettled() && setFolded(false));
  return (
    <div class="columns sheet">
      <div class="stack">
        <OwnReminders />
        <Section
          title={place() ? 'Sequence of play' : 'First player'}
          class={place() && editable() ? 'sequence begun' : 'sequence'}
        >
          <Show when={place()} fallback={<FirstPlayer />}>
            {(now) => (
              <Show when={editable()} fallback={<p>{sideNamed(game, now().first).name} went first.</p>}>
                <Phases place={now()} />
              </Show>
            )}
          </Show>
          <Show when={editable() && lacksWeather()}>
            <small>The weather comes first: settle it below.</small>
          </Show>
        </Section>
        <Show when={!isAdminLeg()}>
          <button
            type="button"
            class="admin-fold"
            aria-expanded={!folded()}
            onClick={() => setFolded(!folded())}
          >
            <Icon name="right" />
            <span>
              <b>Admin:</b> {adminText(campaign(), record())}
            </span>
          </button>
        </Show>
        <Show when={!folded()}>
          <AdminPhase />
        </Show>
      </div>
      <div class="stack">
        <Show when={!folded()}>
          <Arrivals />
        </Show>
        <Play />
        {props.foot}
      </div>
    </div>
  );
}
