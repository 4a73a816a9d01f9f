import { createMemo, Show, type JSX } from 'solid-js';
import { range } from '../../../kernel/lists.ts';
import { plural } from '../../../kernel/text.ts';
import { Segmented, Select, Toggle } from '../../../ui/parts/Choice.tsx';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { namedOptions } from '../../../ui/parts/options.ts';
import { Section } from '../../../ui/parts/Page.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { choose } from '../rules/commands.ts';
import { NATIONS, SQUADS } from '../rules/events.ts';
import type { Sheet } from '../rules/match.ts';
import { countOf } from '../rules/purchase.ts';
import { armorLeaderOf, elrOf } from '../rules/troops.ts';
import { NATION_NAMES, SQUAD_NAMES } from '../rules/words.ts';
import { tables } from '../star.table.ts';
import type { SheetProps } from './props.ts';
import { Reasons } from './reasons.ts';
import { SheetChoices } from './SheetChoices.tsx';

const { san, leaders, elr } = tables.purchase;
/** The article sets no ceiling, but two dice show no more. */
const HIGHEST_SAN = 12;

export function Extras(props: SheetProps): JSX.Element {
  const sheet = (): Sheet => props.live.state().sheets[props.side];
  return (
    <Section title="Leaders and sniper">
      <SheetChoices
        live={props.live}
        chosen={[
          { label: 'Nationality', value: NATION_NAMES[sheet().choices.nation] },
          { label: 'Extra leader', value: sheet().choices.leader ?? 'None' },
          { label: 'SAN', value: san.base + sheet().choices.sanSteps },
        ]}
      >
        <div class="fields">
          <Select
            label="Nationality"
            options={namedOptions(NATIONS, NATION_NAMES)}
            value={sheet().choices.nation}
            onChange={(nation) => void props.live.act(choose(props.side, { nation }))}
          />
          <Select
            label="Extra leader"
            options={[
              { value: null, label: 'None' },
              ...Object.entries(leaders[sheet().choices.nation]).map(([value, price]) => ({
                value,
                label: `${value} for ${price}`,
              })),
            ]}
            value={sheet().choices.leader}
            onChange={(leader) => void props.live.act(choose(props.side, { leader }))}
          />
          <Stepper
            label={`SAN, ${san[props.situation.sides[props.side].chit]} points a step`}
            min={san.base}
            max={HIGHEST_SAN}
            value={san.base + sheet().choices.sanSteps}
            whenDone
            onChange={(value) => void props.live.act(choose(props.side, { sanSteps: value - san.base }))}
          />
        </div>
      </SheetChoices>
      <Working
        lines={[
          {
            label: `Armor leader, for ${plural(countOf(sheet(), 'afv'), 'AFV')}`,
            value: armorLeaderOf(tables.purchase, sheet()),
          },
        ]}
      />
      <small>Other leaders, support weapons and any ceiling on SAN come from the director.</small>
    </Section>
  );
}

export function Elr(props: SheetProps): JSX.Element {
  const sheet = (): Sheet => props.live.state().sheets[props.side];
  const unarmored = (): boolean => countOf(sheet(), 'afv') === 0;
  const result = createMemo(() => elrOf(tables.purchase, sheet()));
  return (
    <Section title="ELR">
      <Show when={result()} fallback={<p class="muted">Unknown until you give the director’s base ELR.</p>}>
        {(known) => <p class="big">ELR {known().value}</p>}
      </Show>
      <SheetChoices
        live={props.live}
        chosen={[
          { label: 'Base ELR', value: sheet().choices.baseElr ?? 'Not given' },
          { label: 'Most squads', value: SQUAD_NAMES[sheet().choices.squads] },
          ...(unarmored()
            ? [{ label: 'Facing an AFV', value: sheet().choices.facingAfvs ? 'Yes' : 'No' }]
            : []),
        ]}
      >
        <Segmented
          label="Base ELR"
          options={range(elr.min, elr.max).map((value) => ({ value, label: String(value) }))}
          value={sheet().choices.baseElr ?? undefined}
          onChange={(baseElr) => void props.live.act(choose(props.side, { baseElr }))}
        />
        <Select
          label="Most of your squads are"
          options={namedOptions(SQUADS, SQUAD_NAMES)}
          value={sheet().choices.squads}
          onChange={(squads) => void props.live.act(choose(props.side, { squads }))}
        />
        <Show when={unarmored()}>
          <Toggle
            label="The enemy has a manned, functioning AFV"
            hint="First checked after the second player’s MPh of game turn 2."
            checked={sheet().choices.facingAfvs}
            onChange={(facingAfvs) => void props.live.act(choose(props.side, { facingAfvs }))}
          />
        </Show>
      </SheetChoices>
      <Show when={!unarmored() && sheet().choices.squads === 'green'}>
        <p>Your AFV crews are Inexperienced.</p>
      </Show>
      <small>Commandos, Assault Engineers and troops with underlined morale always have ELR {elr.max}.</small>
      <Show when={result()}>{(known) => <Reasons summary="How the ELR comes about" of={known()} />}</Show>
    </Section>
  );
}
