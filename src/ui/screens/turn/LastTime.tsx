import { Show, untrack, type JSX } from 'solid-js';
import { chartName, chartSummary } from '../../../campaign/charts/words.ts';
import { dueReminders } from '../../../campaign/own/reminders.ts';
import { stageName, stageOf } from '../../../campaign/sequence.ts';
import { pendingTexts } from '../../../campaign/standing.ts';
import { eventsOf, type Campaign } from '../../../campaign/state.ts';
import { noteOf } from '../../../campaign/turn.ts';
import { sequence } from '../../../data/sequence.table.ts';
import { plural } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { showsSide } from '../../game/my-side.ts';
import { IconButton } from '../../parts/Icon.tsx';
import { createPreference } from '../../parts/preference.ts';
import { useSheet } from './context.ts';
import './play.css';

function stoodText({ game, current, records }: Campaign): string {
  const stage = stageOf(sequence, current);
  const before = records.at(-2);
  const roll = eventsOf(current, 'chart').at(-1);
  const last = roll && `last roll ${roll.place ?? chartName(roll)} (${chartSummary(roll)})`;
  if (before && current.events.length === 0) return `you finished ${turnText(before.turn)}`;
  return [stage ? stageName(game, stage) : turnText(current.turn), last].filter(Boolean).join('; ');
}

function pendingText(campaign: Campaign): string {
  const { current } = campaign;
  const reminders = dueReminders(campaign, current).filter(({ act, on }) => act === 'set' && on).length;
  return [
    ...pendingTexts(campaign, showsSide),
    ...(reminders > 0 ? [plural(reminders, 'reminder')] : []),
    ...(noteOf(current) ? ['your note below'] : []),
  ].join('; ');
}

/** Where the game stood after a break, and what is pending. It keeps its words, so that the page does not move. */
export default function LastTime(): JSX.Element {
  const { live, campaign } = useSheet();
  const { id, entries } = untrack(live.snapshot).journal;
  const [dismissed, dismiss] = createPreference(`last-time.${id}`);
  const place = String(entries.length);
  const [stood, pending] = untrack(() => [stoodText(campaign()), pendingText(campaign())]);
  return (
    <Show when={dismissed() !== place}>
      <section class="notice last-time no-print" aria-label="Last time">
        <p>
          <b>Last time:</b> {stood}. {pending && `Pending: ${pending}.`}
        </p>
        <IconButton icon="close" label="Dismiss" onClick={() => dismiss(place)} />
      </section>
    </Show>
  );
}
