import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import * as v from 'valibot';
import { sameJson } from '../../../kernel/hash.ts';
import { range } from '../../../kernel/lists.ts';
import { Segmented } from '../../../ui/parts/Choice.tsx';
import { createDraft } from '../../../ui/parts/draft.ts';
import { Stepper } from '../../../ui/parts/Field.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { SubmitButton } from '../../../ui/parts/SubmitButton.tsx';
import { elrStepCost, fortificationLimit } from '../rules/budget.ts';
import { MOST, type Site } from '../rules/events.ts';
import { fppOf } from '../rules/fortifications.ts';
import { workAt, type Roster } from '../rules/roster.ts';
import { siteName } from '../words/force.ts';
import { send, type ForceProps } from './props.ts';
import { Reasons } from './reasons.ts';
import { Problems } from './Status.tsx';

const PILLBOX_VALUES = ['Capacity', 'CA DRM', 'NCA DRM'];

function Rating(props: ForceProps & { rating: 'san' | 'elr'; cost: number }): JSX.Element {
  const span = (): readonly [number, number] => props.force.roster.terms[props.rating];
  return (
    <Segmented
      label={`${props.rating.toUpperCase()}: ${span()[1] > span()[0] ? `${props.cost} SPP a step` : 'cannot be raised'}`}
      options={range(...span()).map((level, value) => ({ value, label: String(level) }))}
      value={props.force.roster.options[props.rating]}
      onChange={(steps) => send(props.live, { type: 'options', options: { [props.rating]: steps } })}
    />
  );
}

function SiteRow(props: ForceProps & { site: Site }): JSX.Element {
  const count = (): number => workAt(props.force.roster, props.site)?.count ?? 0;
  return (
    <li class="pbdyo-offer" classList={{ held: count() > 0 }}>
      <p>
        <strong>{siteName(props.force.roster, props.site)}</strong>
        <small>{fppOf(props.force.roster, { site: props.site, count: 1 })} FPP each</small>
      </p>
      <Stepper
        label={siteName(props.force.roster, props.site)}
        hideLabel
        value={count()}
        min={0}
        max={MOST.pieces}
        whenDone
        onChange={(value) => send(props.live, { type: 'fortify', site: props.site, count: value })}
      />
    </li>
  );
}

function NewPillbox(props: ForceProps & { item: string }): JSX.Element {
  const [values, setValues] = createDraft('pbdyo.pillbox', v.array(v.number()), [1, 0, 0]);
  const add = (): void => {
    const [capacity = 0, ca = 0, nca = 0] = values();
    const site: Site = { item: props.item, values: [capacity, ca, nca] };
    send(props.live, { type: 'fortify', site, count: (workAt(props.force.roster, site)?.count ?? 0) + 1 });
  };
  return (
    <Disclosure summary="Add a pillbox">
      <small>Its price comes from the three values on its counter.</small>
      <div class="fields">
        <Index each={PILLBOX_VALUES}>
          {(label, i) => (
            <Stepper
              label={label()}
              value={values()[i] ?? 0}
              min={i === 0 ? 1 : 0}
              max={MOST.rating}
              onChange={(value) => setValues(values().map((old, at) => (at === i ? value : old)))}
            />
          )}
        </Index>
      </div>
      <SubmitButton onClick={add}>Add pillbox {values().join('+')}</SubmitButton>
    </Disclosure>
  );
}

export function Defences(props: ForceProps): JSX.Element {
  const roster = (): Roster => props.force.roster;
  const items = (): Roster['rules']['fortifications']['items'] => roster().rules.fortifications.items;
  const sites = createMemo(() => {
    const offered = items().flatMap(({ id: item, byValues, reinforces }): Site[] => [
      ...(roster().terms.onBoard && !byValues ? [{ item }] : []),
      ...(reinforces ? roster().modules.map(({ column, turn }) => ({ item, module: { column, turn } })) : []),
    ]);
    const others = roster().works.filter(({ site }) => !offered.some((each) => sameJson(each, site)));
    return [...offered, ...others.map(({ site }) => site)];
  });
  return (
    <div class="columns">
      <Section title="Sniper and experience">
        <Rating live={props.live} force={props.force} rating="san" cost={roster().rules.sanCost} />
        <Rating live={props.live} force={props.force} rating="elr" cost={elrStepCost(roster())} />
      </Section>
      <Section title="Fortifications">
        <p>
          <strong class="big">{props.force.fortifications.cost.value} SPP</strong>{' '}
          <small>
            of at most {fortificationLimit(roster())}, with {props.force.fortifications.spare} FPP unspent
          </small>
        </p>
        <Show when={!roster().terms.onBoard}>
          <small>
            This side does not set up on board. It can buy only daisy chains, with a reinforcement module.
          </small>
        </Show>
        <ul class="list">
          <Index each={sites()}>
            {(site) => <SiteRow live={props.live} force={props.force} site={site()} />}
          </Index>
        </ul>
        <For each={items().filter(({ byValues }) => byValues && roster().terms.onBoard)}>
          {({ id }) => <NewPillbox live={props.live} force={props.force} item={id} />}
        </For>
        <Reasons of={props.force.fortifications.cost} />
        <Problems force={props.force} />
      </Section>
    </div>
  );
}
