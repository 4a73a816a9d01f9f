import { createMemo, For, Show, type JSX } from 'solid-js';
import { tidy } from '../../../kernel/amounts.ts';
import { unique } from '../../../kernel/lists.ts';
import { findNamed } from '../../../kernel/names.ts';
import { plural, signed } from '../../../kernel/text.ts';
import { Segmented } from '../../../ui/parts/Choice.tsx';
import { Notice, Section } from '../../../ui/parts/Page.tsx';
import { giveRerollChit } from '../rules/commands.ts';
import { SIDES, type Score, type Side } from '../rules/events.ts';
import { whyImpossible } from '../rules/impossible.ts';
import { billOf } from '../rules/purchase.ts';
import { isOver } from '../rules/secrets.ts';
import { announcedObjectives, rerollHolder, scoreOf, tallyOf } from '../rules/victory.ts';
import { breachText, SIDE_NAMES, SIDE_OPTIONS, worthText } from '../rules/words.ts';
import { tables } from '../star.table.ts';
import { Control } from './Control.tsx';
import { ItemList } from './ItemList.tsx';
import type { SituationProps } from './props.ts';
import { Reasons } from './reasons.ts';
import { Reveal } from './Reveal.tsx';
import { ScoreForm } from './ScoreForm.tsx';
import { TakenBack } from './TakenBack.tsx';

function describe(score: Score): { title: string; detail: string; figure: string } {
  const { side, points } = scoreOf(tables.victory, score);
  const fate = findNamed(score.fate, tables.victory.fates, 'fate');
  return {
    title: `${score.quantity} × ${score.name}`,
    detail: `${SIDE_NAMES[score.owner]} · ${worthText(score.worth)} · ${fate.name}`,
    figure: `${SIDE_NAMES[side]} ${signed(points)}`,
  };
}

/** What makes the totals doubtful: entries that cannot be, and limits that an opened sheet breaks. */
function doubts({ live, situation }: SituationProps): string[] {
  const match = live.state();
  const breaches = (side: Side): string[] =>
    billOf(tables.purchase, situation.scenario, situation.sides[side], match.sheets[side]).value.breaches.map(
      (breach) => `${SIDE_NAMES[side]} sheet. ${breachText(breach)}`,
    );
  return unique([
    ...match.scores.flatMap((score) => whyImpossible(tables, match, score) ?? []),
    ...(isOver(match) ? SIDES.flatMap(breaches) : []),
  ]);
}

function Totals(props: SituationProps): JSX.Element {
  const tallies = createMemo(() => ({
    axis: tallyOf(tables.victory, props.situation, props.live.state(), 'axis'),
    allied: tallyOf(tables.victory, props.situation, props.live.state(), 'allied'),
  }));
  const verdict = (): string => {
    const margin = tidy(tallies().axis.value - tallies().allied.value);
    if (margin === 0) return 'Level';
    return `${props.situation.sides[margin > 0 ? 'axis' : 'allied'].name} is ahead by ${Math.abs(margin)}`;
  };
  const unsettled = (): number =>
    announcedObjectives(props.live.state()).filter(({ id }) => !props.live.state().control.has(id)).length;
  return (
    <Section title="Victory points">
      <p class="big user-text" aria-live="polite">
        {verdict()}
      </p>
      <div class="star-pair">
        <For each={SIDES}>
          {(side) => (
            <div class="star-tile" role="group" aria-label={`${SIDE_NAMES[side]} total`}>
              <span class="label user-text">
                {SIDE_NAMES[side]} · {props.situation.sides[side].name}
              </span>
              <span class="big">{tallies()[side].value} VP</span>
            </div>
          )}
        </For>
      </div>
      <For each={doubts(props)}>
        {(doubt) => (
          <Notice tone="warn">
            <p class="user-text">{doubt}</p>
          </Notice>
        )}
      </For>
      <TakenBack live={props.live} secret="objectives" />
      <TakenBack live={props.live} secret="sheets" />
      <Show when={unsettled() > 0}>
        <Notice>Control of {plural(unsettled(), 'objective')} is not yet counted.</Notice>
      </Show>
      <div>
        <For each={SIDES}>
          {(side) => <Reasons summary={`How the ${SIDE_NAMES[side]} total adds up`} of={tallies()[side]} />}
        </For>
      </div>
    </Section>
  );
}

/** The score, which both players see. */
export function Tally(props: SituationProps): JSX.Element {
  const holder = (): Side | undefined => rerollHolder(props.situation, props.live.state());
  return (
    <div class="columns">
      <div class="stack">
        <Totals live={props.live} situation={props.situation} />
        <Section title="Losses, captures and exits">
          <ItemList
            noun="a unit"
            items={props.live.state().scores}
            describe={describe}
            form={(editing) => <ScoreForm live={props.live} editing={editing} />}
          />
          <Show when={!isOver(props.live.state())}>
            <small>When the game is over, open the sheets to copy units and their costs from them.</small>
          </Show>
          <Reveal live={props.live} secret="sheets" label="End the game and open the sheets" />
        </Section>
      </div>
      <div class="stack">
        <Control live={props.live} situation={props.situation} />
        <Show when={props.situation.terms.rerollChit}>
          <Section title="Reroll chit">
            <Segmented
              label="Held by"
              options={SIDE_OPTIONS}
              value={holder()}
              onChange={(side) => void props.live.act(giveRerollChit(side))}
            />
            <small>
              {holder()
                ? 'Pass it over each time it is used.'
                : 'Neither player has the lower rating, and the article names no other way. Agree who starts with it.'}
            </small>
          </Section>
        </Show>
      </div>
    </div>
  );
}
