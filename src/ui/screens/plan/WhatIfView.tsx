import { createMemo, Index, Show, type JSX } from 'solid-js';
import type { Premises } from '../../../campaign/forecast/plan.ts';
import {
  alternativesTo,
  comparisonGrid,
  railDifferenceText,
  worthOf,
} from '../../../campaign/forecast/what-if.ts';
import type { SideFacts } from '../../../ocs/situation.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { differenceText } from '../../../ocs/forecast/words.ts';
import { useGame } from '../../game/GameContext.tsx';
import { FactsFields, hasFacts } from '../../game/situation/FactsFields.tsx';
import { attempt } from '../../parts/attempt.ts';
import { GridTable } from '../../parts/GridTable.tsx';
import { Disclosure, Notice, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';
import { factsParams, readFacts, WHAT_IF, WHAT_IF_PARAMS } from './premises.ts';

function Changes(props: { premises: Premises }): JSX.Element {
  const game = useGame();
  const query = useQuery();
  const alternatives = createMemo(() => {
    const premises = props.premises;
    const now = worthOf(game, premises);
    return alternativesTo(game, premises).map((alternative) => {
      const worth = worthOf(game, { ...premises, facts: alternative.facts });
      return {
        ...alternative,
        sp: now.sp === undefined ? '' : `${differenceText((worth.sp ?? 0) - now.sp)} SP`,
        rail: railDifferenceText(game, now, worth),
      };
    });
  });
  const asked = createMemo(() =>
    attempt(() =>
      WHAT_IF_PARAMS.some((name) => query.get(name))
        ? readFacts(game, query, props.premises.side, props.premises.facts, WHAT_IF)
        : alternatives()[0]?.facts,
    ),
  );
  const other = (): SideFacts => asked().value ?? props.premises.facts;
  const isChosen = (facts: SideFacts): boolean => sameJson(factsParams(facts), factsParams(other()));
  const choose = (facts: SideFacts): void => {
    const { schwerpunkt } = factsParams(facts);
    // The focus is always written, so that "no change" is not taken for "nothing chosen".
    query.set({
      ...factsParams(facts, props.premises.facts, WHAT_IF),
      [`${WHAT_IF}schwerpunkt`]: schwerpunkt,
    });
  };
  const comparison = createMemo(() => comparisonGrid(game, props.premises, other()));
  return (
    <div class="columns">
      <Section title="What each change is worth">
        <div class="stack tight">
          <Index each={alternatives()}>
            {(one) => (
              <button
                type="button"
                class="plan-choice"
                aria-pressed={isChosen(one().facts)}
                onClick={() => choose(one().facts)}
              >
                <span>
                  {one().name}
                  <Show when={one().rail}>{(rail) => <small>Rail a turn: {rail()}</small>}</Show>
                </span>
                <b>{one().sp}</b>
              </button>
            )}
          </Index>
        </div>
        <Show when={props.premises.facts.status !== undefined}>
          <small>
            Your scenario's own supply status replaces the whole sum, so nothing here changes the SP.
          </small>
        </Show>
        <Show when={props.premises.known?.results.some(({ sp }) => sp !== undefined)}>
          <small>This turn's supply is known, and is the same in both.</small>
        </Show>
        <Disclosure summary="Combine changes" open={alternatives().length === 0}>
          <FactsFields
            side={props.premises.side}
            facts={other()}
            turn={props.premises.first}
            onChange={choose}
          />
        </Disclosure>
      </Section>
      <Section title="Side by side" class="plan-compared">
        <Show when={asked().error}>{(error) => <Notice tone="error">{error()}</Notice>}</Show>
        <b>{alternatives().find(({ facts }) => isChosen(facts))?.name ?? 'Your own changes'}</b>
        <GridTable grid={comparison()} />
      </Section>
    </div>
  );
}

export default function WhatIfView(props: { premises: Premises }): JSX.Element {
  return (
    <Show
      when={hasFacts(props.premises.side)}
      fallback={<p class="muted">Nothing on the map changes the {props.premises.side.name} tables.</p>}
    >
      <Changes premises={props.premises} />
    </Show>
  );
}
