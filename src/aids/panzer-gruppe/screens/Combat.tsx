import { createMemo, For, Index, onMount, Show, type JSX } from 'solid-js';
import { attempt } from '../../../ui/parts/attempt.ts';
import { Segmented, Toggle } from '../../../ui/parts/Choice.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { namedOptions } from '../../../ui/parts/options.ts';
import { Disclosure, Notice, Section } from '../../../ui/parts/Page.tsx';
import { ProcedureButtons } from '../../../ui/parts/Throws.tsx';
import { Chances } from '../../../ui/parts/Working.tsx';
import { tables } from '../panzer.table.ts';
import { contested, fight } from '../rules/combat.ts';
import { rollCombat } from '../rules/commands.ts';
import type { Engagement } from '../rules/events.ts';
import type { Played } from '../rules/game.ts';
import { riskGrid } from '../rules/grids.ts';
import { odds } from '../rules/odds.ts';
import { muster, type Battle } from '../rules/strength.ts';
import { GROUNDS, PARTIES, SIDES } from '../rules/vocabulary.ts';
import { dieName, GROUND_NAMES, PARTY_NAMES, verdictText } from '../rules/words.ts';
import type { CombatDraft } from './combat-draft.ts';
import { CombatResult, headline } from './CombatResult.tsx';
import { Picks } from './Picks.tsx';
import type { GameProps } from './shared.tsx';

type Props = GameProps & { draft: CombatDraft };

function Situation(props: Props): JSX.Element {
  const now = (): Engagement => props.draft.engagement();
  return (
    <Section title="Situation">
      <Segmented
        label="Defender's ground"
        options={namedOptions(GROUNDS, GROUND_NAMES)}
        value={now().ground}
        onChange={(ground) => props.draft.change({ ground })}
      />
      <small>An escarpment in the way, or rough ground behind a river, counts as difficult.</small>
      <div class="fields">
        <Toggle
          label="Attacker in the open"
          checked={now().attackerInOpen}
          onChange={(attackerInOpen) => props.draft.change({ attackerInOpen })}
        />
        <Toggle
          label="Defender fortified"
          checked={now().fortified}
          onChange={(fortified) => props.draft.change({ fortified })}
        />
        <For each={PARTIES}>
          {(party) => (
            <Toggle
              label={`${PARTY_NAMES[party]} has no retreat`}
              checked={now().trapped.includes(party)}
              onChange={(on) =>
                props.draft.change({
                  trapped: PARTIES.filter((id) => (id === party ? on : now().trapped.includes(id))),
                })
              }
            />
          )}
        </For>
      </div>
    </Section>
  );
}

function Forecast(props: Props & { battle: Battle }): JSX.Element {
  const chances = createMemo(() => odds(tables, props.battle));
  const resolve = (typed: readonly number[]): void => {
    const index = props.live.state().combats.length;
    props.draft.markFought(index);
    void props.live.act(rollCombat(tables, index, props.draft.engagement(), typed));
  };
  return (
    <Show
      when={contested(props.battle)}
      fallback={
        <>
          <p>Nothing in the hex can fight, so no dice are needed.</p>
          <button type="button" class="primary" onClick={() => resolve([])}>
            Take the hex
          </button>
        </>
      }
    >
      <p role="status">
        <span class="big">
          {chances().strengths.attacker} against {chances().strengths.defender}
        </span>{' '}
        <small>
          before the dice
          {props.battle.fighters.some(({ unit }) => unit.arm === 'air') ? ' and air strikes' : ''}
        </small>
      </p>
      <Chances
        chances={chances().verdicts.map(({ verdict, probability }) => ({
          label: verdictText(verdict),
          probability,
        }))}
      />
      <ProcedureButtons
        label="the combat"
        procedure={() => fight(tables, props.battle)}
        name={dieName}
        onRoll={resolve}
      />
      <GridTable grid={riskGrid(props.live.state(), chances())} />
    </Show>
  );
}

function Form(props: Props): JSX.Element {
  const battle = createMemo(() =>
    attempt(() => muster(tables, props.live.state(), props.draft.engagement())),
  );
  return (
    <div class="columns">
      <div class="stack">
        <Segmented
          label="Who attacks"
          options={namedOptions(SIDES, props.live.state().forces)}
          value={props.draft.engagement().attacker}
          onChange={(attacker) => props.draft.change({ attacker, units: [], trapped: [] })}
        />
        <For each={PARTIES}>{(party) => <Picks live={props.live} draft={props.draft} party={party} />}</For>
      </div>
      <div class="stack">
        <Situation live={props.live} draft={props.draft} />
        <Section title="Odds">
          <Show when={battle().value} fallback={<Notice>{battle().error}</Notice>}>
            {(ready) => <Forecast live={props.live} draft={props.draft} battle={ready()} />}
          </Show>
        </Section>
      </div>
    </div>
  );
}

function Fought(props: Props & { combat: Played<'combat'> }): JSX.Element {
  let heading: HTMLElement | undefined;
  // The form that held the focus has just gone.
  onMount(() => heading?.focus());
  return (
    <Section title="Result">
      <p class="big pg-result" tabIndex={-1} ref={(element) => (heading = element)}>
        {headline(props.live.state(), props.combat)}
      </p>
      <CombatResult game={props.live.state()} combat={props.combat} />
      <button type="button" class="primary" onClick={() => props.draft.clear()}>
        Next combat
      </button>
    </Section>
  );
}

export function Combat(props: Props): JSX.Element {
  const earlier = (): Played<'combat'>[] =>
    props.live
      .state()
      .combats.filter((combat) => combat !== props.draft.fought())
      .reverse();
  return (
    <>
      <Show when={props.draft.fought()} fallback={<Form live={props.live} draft={props.draft} />}>
        {(combat) => <Fought live={props.live} draft={props.draft} combat={combat()} />}
      </Show>
      <Show when={earlier().length > 0}>
        <Section title="Earlier combats">
          <div>
            <Index each={earlier()}>
              {(combat) => (
                <Disclosure summary={`Day ${combat().day}: ${headline(props.live.state(), combat())}`}>
                  <CombatResult game={props.live.state()} combat={combat()} />
                </Disclosure>
              )}
            </Index>
          </div>
        </Section>
      </Show>
    </>
  );
}
