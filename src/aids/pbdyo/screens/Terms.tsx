import { createSignal, For, Index, Show, type JSX } from 'solid-js';
import { findById } from '../../../kernel/names.ts';
import { listText } from '../../../kernel/text.ts';
import { Segmented, Toggle } from '../../../ui/parts/Choice.tsx';
import { Dialog } from '../../../ui/parts/Dialog.tsx';
import { Disclosure, Notice, Section } from '../../../ui/parts/Page.tsx';
import { ReadingNotes } from '../../../ui/parts/SourceNotes.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { upgradeCost } from '../rules/budget.ts';
import { RULINGS, type Options, type Ruling } from '../rules/events.ts';
import { columnOf, upgradeOf, type Roster } from '../rules/roster.ts';
import { dateText, spanText } from '../words/force.ts';
import { send, type ForceProps } from './props.ts';
import { Sides } from './Sides.tsx';

function Card(props: { roster: Roster }): JSX.Element {
  const lines = (): { label: string; value: string | number }[] => {
    const { terms, list, card } = props.roster;
    return [
      { label: 'List', value: list.name },
      { label: 'Buys on', value: listText(terms.columns.map((id) => columnOf(props.roster, id).name)) },
      { label: 'Base budget', value: `${terms.budget} SPP` },
      { label: 'Reinforcements', value: `${spanText(terms.reinforcements)}%` },
      { label: 'ELR', value: spanText(terms.elr) },
      { label: 'SAN', value: spanText(terms.san) },
      { label: 'Turns', value: terms.turns },
      { label: 'Boards', value: card?.scenario.boards.join(', ') ?? terms.boards },
    ];
  };
  return (
    <>
      <Show when={props.roster.card} fallback={<p>{dateText(props.roster.terms.date)}</p>}>
        {(card) => (
          <p>
            <strong>
              {card().side.name}: {card().side.force}
            </strong>
            <br />
            {card().scenario.place}
          </p>
        )}
      </Show>
      <Working lines={lines()} />
      <Show when={props.roster.card}>
        {(card) => (
          <Disclosure summary="Victory, set-up and special rules">
            <p>{card().scenario.victory}</p>
            <ul class="pbdyo-bullets">
              <Index
                each={[
                  ...card().scenario.aims.map((aim, i) => `Aim ${i + 1}: ${aim}.`),
                  ...card().side.notes,
                  ...card().scenario.notes,
                ]}
              >
                {(note) => <li>{note()}</li>}
              </Index>
            </ul>
            <small>{card().scenario.source}</small>
          </Disclosure>
        )}
      </Show>
    </>
  );
}

function Rulings(props: ForceProps): JSX.Element {
  const roster = (): Roster => props.force.roster;
  const applies = (ruling: Ruling): boolean =>
    ruling === 'japaneseRounding'
      ? roster().list.japanese
      : ruling !== 'elrGroups' || Boolean(roster().list.elrGroups);
  return (
    <Section title="What the rules leave open">
      <small>Settle these with your opponent before you buy.</small>
      <For each={RULINGS.filter(applies)}>
        {(ruling) => (
          <Segmented
            label={roster().rules.rulings[ruling].question}
            options={[
              { value: false, label: roster().rules.rulings[ruling].usual },
              { value: true, label: roster().rules.rulings[ruling].other },
            ]}
            value={roster().rulings.has(ruling)}
            onChange={(other) => send(props.live, { type: 'ruling', ruling, other })}
          />
        )}
      </For>
      <Disclosure summary="How this aid reads the rest">
        <ReadingNotes notes={roster().rules} numbers={roster().rules.readings.map(({ number }) => number)} />
      </Disclosure>
    </Section>
  );
}

export function Terms(props: ForceProps): JSX.Element {
  const [changing, setChanging] = createSignal(false);
  const roster = (): Roster => props.force.roster;
  const set = (options: Partial<Options>): void => send(props.live, { type: 'options', options });
  return (
    <div class="columns">
      <Section
        title={roster().card?.scenario.name ?? 'Your own terms'}
        actions={
          <button type="button" class="quiet" onClick={() => setChanging(true)}>
            Change
          </button>
        }
      >
        <Card roster={roster()} />
        <Show when={roster().card}>
          <Notice>
            <p>
              The free units on this card were pictures, and our source has lost them. If you have the card,
              add them under Buy as Free: they count towards conditions.
            </p>
          </Notice>
        </Show>
      </Section>
      <div class="stack">
        <Section title="Before you buy">
          <Segmented
            label="Balance"
            options={roster().rules.balancePercents.map((value) => ({
              value,
              label: value === 0 ? 'None' : `+${value}%`,
            }))}
            value={roster().options.balance}
            onChange={(balance) => set({ balance })}
          />
          <Toggle
            label="The last turn is a half turn"
            hint={roster().card && 'Our source has lost any such mark on the card.'}
            checked={roster().options.halfTurn}
            onChange={(halfTurn) => set({ halfTurn })}
          />
          <Show when={upgradeOf(roster())}>
            {(upgrade) => (
              <Toggle
                label={`Buy on ${findById(upgrade().to, roster().list.columns, 'column').name} instead`}
                hint={`${upgradeCost(roster())} SPP`}
                checked={roster().options.upgraded}
                onChange={(upgraded) => set({ upgraded })}
              />
            )}
          </Show>
          <Show when={roster().card?.side.choosesAim}>
            <Segmented
              label="Your secret aim"
              options={(roster().card?.scenario.aims ?? []).map((label, i) => ({ value: i + 1, label }))}
              value={roster().options.aim}
              onChange={(aim) => set({ aim })}
            />
          </Show>
        </Section>
        <Rulings live={props.live} force={props.force} />
      </div>
      <Show when={changing()}>
        <Dialog title="Change the terms" onClose={() => setChanging(false)}>
          <p class="muted">Purchases stay if their list and column do. Undo brings back the rest.</p>
          <Sides live={props.live} onChosen={() => setChanging(false)} />
        </Dialog>
      </Show>
    </div>
  );
}
