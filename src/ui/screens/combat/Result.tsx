import { For, Show, type JSX, type ParentProps } from 'solid-js';
import { sidesKept } from '../../../campaign/state.ts';
import { hasSchedule, type ScheduledSide } from '../../../ocs/arrivals/owners.ts';
import { openCampaign } from '../../game/campaign.ts';
import { Dice } from '../../parts/Dice.tsx';
import { DialogButton } from '../../parts/DialogButton.tsx';
import { lazy } from '../../parts/lazy.ts';
import type { Outcome } from './play-sheet.ts';
import { Spending } from './Spending.tsx';

const RecordLoss = lazy(() => import('./RecordLoss.tsx'));

/** The sides that may have lost a step, and whose books are kept. */
function losers({ verdict, sides, logged }: Outcome): ScheduledSide[] {
  const record = logged && openCampaign()?.state().current;
  const kept = record ? sidesKept(record).filter(hasSchedule) : [];
  return kept.filter(({ id }) => verdict.hurts?.some((role) => sides[role] === id));
}

/** What the dice came to, and what may follow. `brief` shows only so many of its sentences. */
export function Result(props: ParentProps<{ outcome: Outcome; brief?: number }>): JSX.Element {
  const verdict = (): Outcome['verdict'] => props.outcome.verdict;
  const read = (): string[] =>
    [
      props.outcome.place,
      props.outcome.sheet.title,
      verdict().summary?.split(' · ').slice(0, -1).join(''),
    ].flatMap((text) => text || []);
  return (
    <div class="desk-result">
      <div class="desk-verdict">
        <div>
          <small class="user-text">{read().join(' · ')}</small>
          <p class="big">{verdict().headline}</p>
        </div>
        <div class="desk-throws">
          <For each={props.outcome.throws}>
            {({ name, roll }) => (
              <span>
                <Dice roll={roll} />
                <small>{name}</small>
              </span>
            )}
          </For>
        </div>
      </div>
      <div class="desk-sentences">
        <For each={verdict().sentences.slice(0, props.brief)}>{(sentence) => <p>{sentence}</p>}</For>
      </div>
      <div class="desk-after no-print">
        <Show when={props.outcome.sheet.costs && props.outcome.logged}>
          {(logged) => <Spending logged={logged()} sides={props.outcome.sides} />}
        </Show>
        <For each={losers(props.outcome)}>
          {(side) => (
            <DialogButton text={`${side.name} loss`}>
              {(close) => <RecordLoss side={side} onClose={close} />}
            </DialogButton>
          )}
        </For>
        {props.children}
      </div>
    </div>
  );
}
