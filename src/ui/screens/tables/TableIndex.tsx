import { For, Show, type JSX } from 'solid-js';
import { findNamed } from '../../../kernel/names.ts';
import type { PrintedTable } from '../../game/printed-table.ts';
import { attempt } from '../../parts/attempt.ts';
import { Icon } from '../../parts/Icon.tsx';
import { Notice, Page, Section } from '../../parts/Page.tsx';
import { catalogue } from './catalogue.ts';
import { useLink } from './AllTables.tsx';
import { Unverified } from './Source.tsx';

const COLUMNS: readonly (readonly PrintedTable['group'][])[] = [
  ['Admin phase', 'Terrain'],
  ['Series charts', 'Soviet side'],
];

const LOOK_UPS = [
  { id: 'rebuild', name: 'Rebuild costs', icon: 'counter', blurb: 'The Rebuild Table, and any unit’s cost' },
  { id: 'readings', name: 'Readings', icon: 'book', blurb: 'How unclear rules are read, and why' },
] as const;

/** `unknown` is an address that names no table. */
export function TableIndex(props: { unknown?: string }): JSX.Element {
  const link = useLink();
  const tables = catalogue.map((table) => ({ ...table, name: table.grid().title }));
  const complaint = (text: string): string => {
    const { value, error } = attempt(() => findNamed(text, [...LOOK_UPS, ...tables], 'table'));
    return error ?? `Unknown table "${text}". Did you mean ${value.name}?`;
  };
  return (
    <Page title="Tables">
      <Show when={props.unknown}>{(text) => <Notice tone="error">{complaint(text())}</Notice>}</Show>
      <ul class="screen-list tables-look-ups">
        <For each={LOOK_UPS}>
          {({ id, name, icon, blurb }) => (
            <li>
              <a href={link(id)}>
                <Icon name={icon} />
                <span>
                  <strong>{name}</strong>
                  <small>{blurb}</small>
                </span>
              </a>
            </li>
          )}
        </For>
      </ul>
      <div class="columns">
        <For each={COLUMNS}>
          {(groups) => (
            <div class="stack">
              <For each={groups.filter((group) => tables.some((table) => table.group === group))}>
                {(group) => (
                  <Section title={group}>
                    <ul class="list">
                      <For each={tables.filter((table) => table.group === group)}>
                        {(table) => (
                          <li>
                            <a class="list-button tables-link" href={link(table.id)}>
                              <span>{table.name}</span>
                              <Unverified table={table} />
                              <Icon name="right" />
                            </a>
                          </li>
                        )}
                      </For>
                    </ul>
                  </Section>
                )}
              </For>
            </div>
          )}
        </For>
      </div>
    </Page>
  );
}
