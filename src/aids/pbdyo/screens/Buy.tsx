import { createMemo, For, Show, type JSX } from 'solid-js';
import { optionsOf, Segmented } from '../../../ui/parts/Choice.tsx';
import { GridTable } from '../../../ui/parts/GridTable.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { useQuery } from '../../../ui/parts/query.ts';
import type { Place } from '../rules/events.ts';
import { barOf } from '../rules/limits.ts';
import { columnOf, lineAt, moduleTurns, type Offer, type Roster } from '../rules/roster.ts';
import { placeName } from '../words/force.ts';
import { listGrid } from '../words/tables.ts';
import type { ForceProps } from './props.ts';
import { OfferRow } from './OfferRow.tsx';
import { Budget, Problems } from './Status.tsx';

export function Buy(props: ForceProps): JSX.Element {
  const query = useQuery();
  const roster = (): Roster => props.force.roster;
  const list = createMemo(() => roster().list);
  const column = createMemo(() => {
    const { columns } = roster().terms;
    return columns.find((id) => id === query.get('column')) ?? columns[0] ?? '';
  });
  const places = (): Place[] => ['start', ...moduleTurns(roster(), column()), 'free'];
  const place = createMemo(() => places().find((each) => String(each) === query.get('for')) ?? 'start');
  // These keep their identity while the roster changes, so that a row keeps the focus.
  const offers = createMemo(() =>
    list().groups.flatMap((group) =>
      group.variants.map((variant, i): Offer => ({
        slot: { column: column(), place: place(), group: group.id, variant: i },
        group,
        variant,
      })),
    ),
  );
  const shown = createMemo(() =>
    offers().filter((offer) => barOf(roster(), offer) !== 'column' || lineAt(roster(), offer.slot)),
  );
  const types = createMemo(() =>
    roster().rules.types.filter(({ id }) => shown().some(({ group }) => group.type === id)),
  );
  const type = createMemo(() => types().find(({ id }) => id === query.get('type')) ?? types()[0]);
  return (
    <div class="columns pbdyo-buy">
      <div class="stack">
        <Show when={roster().terms.columns.length > 1}>
          <Segmented
            label="Column"
            options={roster().terms.columns.map((value) => ({
              value,
              label: columnOf(roster(), value).name,
            }))}
            value={column()}
            onChange={(value) => query.set({ column: value })}
          />
        </Show>
        <Segmented
          label="Buy for"
          hideLabel
          options={places().map((value) => ({ value, label: placeName(value) }))}
          value={place()}
          onChange={(value) => query.set({ for: value })}
        />
        <div class="pbdyo-kinds">
          <Segmented
            label="Kind of group"
            hideLabel
            options={optionsOf(types())}
            value={type()?.id}
            onChange={(value) => query.set({ type: value })}
          />
        </div>
        <Section title={`${columnOf(roster(), column()).name}: ${type()?.name ?? ''}`}>
          <Show when={place() === 'free'}>
            <small>
              Groups that your scenario card gives you. They cost nothing, and count towards conditions.
            </small>
          </Show>
          <ul class="list">
            <For each={shown().filter(({ group }) => group.type === type()?.id)}>
              {(offer) => <OfferRow live={props.live} force={props.force} offer={offer} />}
            </For>
          </ul>
        </Section>
      </div>
      <div class="stack">
        <Problems force={props.force} />
        <Section title="Budget">
          <Budget force={props.force} />
        </Section>
        <Disclosure summary="The whole list, with its notes">
          <GridTable grid={listGrid(list())} />
          <small>{list().source}</small>
        </Disclosure>
      </div>
    </div>
  );
}
