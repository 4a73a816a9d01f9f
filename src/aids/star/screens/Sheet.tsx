import { createMemo, Index, Show, type JSX } from 'solid-js';
import { plural } from '../../../kernel/text.ts';
import { Toggle } from '../../../ui/parts/Choice.tsx';
import { Icon, IconButton } from '../../../ui/parts/Icon.tsx';
import { Notice, Section } from '../../../ui/parts/Page.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { choose } from '../rules/commands.ts';
import type { Sheet as Purchases } from '../rules/match.ts';
import { billOf, mayBuyObjectives } from '../rules/purchase.ts';
import { READING } from '../rules/readings.ts';
import { breachText, CAP_NAMES, SIDE_NAMES } from '../rules/words.ts';
import { tables } from '../star.table.ts';
import { Lines } from './Lines.tsx';
import { Objectives } from './Objectives.tsx';
import type { SheetProps } from './props.ts';
import { Reasons } from './reasons.ts';
import { SheetChoices } from './SheetChoices.tsx';
import { Elr, Extras } from './Troops.tsx';

/** One side's purchases. A broken limit is flagged, and never refused: the director has the last word. */
export function Sheet(props: SheetProps & { onCover: () => void }): JSX.Element {
  const sheet = (): Purchases => props.live.state().sheets[props.side];
  const bill = createMemo(() =>
    billOf(tables.purchase, props.situation.scenario, props.situation.sides[props.side], sheet()),
  );
  const left = (): number => bill().value.left;
  const broken = (): number => bill().value.breaches.length;
  return (
    <>
      <div class="card star-purse">
        <div>
          <h2 class="label user-text">
            {SIDE_NAMES[props.side]} · {props.situation.sides[props.side].name}
          </h2>
          <p class="row" aria-live="polite">
            <span class="big">{left() < 0 ? `${-left()} over` : `${left()} left`}</span>
            <span class={`badge ${broken() > 0 ? 'bad' : 'good'}`}>
              <Icon name={broken() > 0 ? 'warn' : 'check'} />
              {broken() > 0 ? `${plural(broken(), 'limit')} broken` : 'Within limits'}
            </span>
          </p>
        </div>
        <button type="button" class="primary no-print" onClick={() => props.onCover()}>
          Cover
        </button>
      </div>
      <Show when={broken() > 0}>
        <Notice tone="warn">
          <Index each={bill().value.breaches}>
            {(breach) => <p class="user-text">{breachText(breach())}</p>}
          </Index>
        </Notice>
      </Show>
      <div class="columns star-sheet">
        <div class="stack">
          <Lines live={props.live} situation={props.situation} side={props.side} />
          <Section
            title="Limits"
            actions={<IconButton icon="print" label="Print this sheet" onClick={() => print()} />}
          >
            <Working
              lines={bill().value.caps.map(({ id, used, limit }) => ({
                label: CAP_NAMES[id],
                value: `${used} of ${limit}${used > limit ? ', over' : ''}`,
              }))}
            />
            <Show when={bill().readings.includes(READING.fortifications)}>
              <SheetChoices
                live={props.live}
                chosen={[
                  {
                    label: 'Purchase points buy fortifications',
                    value: sheet().choices.fortifyWithPoints ? 'Yes' : 'No',
                  },
                ]}
              >
                <Toggle
                  label="The director lets purchase points buy fortifications"
                  hint="The article does not say."
                  checked={sheet().choices.fortifyWithPoints}
                  onChange={(fortifyWithPoints) =>
                    void props.live.act(choose(props.side, { fortifyWithPoints }))
                  }
                />
              </SheetChoices>
            </Show>
            <Reasons summary="Where the points went" of={bill()} />
          </Section>
        </div>
        <div class="stack">
          <Show when={mayBuyObjectives(props.situation.scenario, props.situation.sides[props.side])}>
            <Objectives live={props.live} situation={props.situation} side={props.side} />
          </Show>
          <Extras live={props.live} situation={props.situation} side={props.side} />
          <Elr live={props.live} situation={props.situation} side={props.side} />
        </div>
      </div>
    </>
  );
}
