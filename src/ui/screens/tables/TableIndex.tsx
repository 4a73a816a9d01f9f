import { createMemo, For, Show, type JSX } from 'solid-js';
import { unique } from '../../../kernel/lists.ts';
import { findNamed } from '../../../kernel/names.ts';
import { openCampaign } from '../../game/campaign.ts';
import { useGame, useReference } from '../../game/GameContext.tsx';
import { attempt } from '../../parts/attempt.ts';
import { LinkCards, LinkRow } from '../../parts/Links.tsx';
import { Notice, Page, Section } from '../../parts/Page.tsx';
import type { ListedTable } from './catalogue.ts';
import { useLink } from './AllTables.tsx';
import { Unverified } from './Source.tsx';

const LOOK_UPS = [
  { id: 'rebuild', name: 'Rebuild costs', icon: 'counter', blurb: 'The Rebuild Table, and any unit’s cost' },
  { id: 'readings', name: 'Readings', icon: 'book', blurb: 'How unclear rules are read, and why' },
  { id: 'corrections', name: 'Corrections', icon: 'edit', blurb: 'Where your copy differs, and errata sets' },
  { id: 'about', name: 'About this game', icon: 'info', blurb: 'Sources, gaps and scenarios' },
] as const;

/** `unknown` is an address that names no table. */
export function TableIndex(props: { catalogue: readonly ListedTable[]; unknown?: string }): JSX.Element {
  const link = useLink();
  const { readings, sides } = useReference();
  const has = {
    rebuild: Object.values(sides).some(({ rebuilds }) => rebuilds),
    readings: readings.length > 0,
    corrections: true,
    about: true,
  };
  const lookUps = LOOK_UPS.filter(({ id }) => has[id]);
  const tables = createMemo(() =>
    props.catalogue.map((table) => ({ ...table, aliases: [], name: table.grid().title })),
  );
  // The last two groups, which are terrain and the series charts in most games, fill the second column.
  const columns = (): string[][] => {
    const groups = unique(tables().map(({ group }) => group));
    return [groups.slice(0, -2), groups.slice(-2)].filter((column) => column.length > 0);
  };
  const complaint = (text: string): string => {
    const { value, error } = attempt(() => findNamed(text, [...lookUps, ...tables()], 'table'));
    return error ?? `Unknown table "${text}". Did you mean ${value.name}?`;
  };
  return (
    <Page
      title="Tables"
      lead={useGame().name}
      actions={
        <a class="button quiet" href={openCampaign() ? '#/paste' : '#/games'}>
          {openCampaign() ? 'Paste a table' : 'Another game'}
        </a>
      }
    >
      <Show when={props.unknown}>{(text) => <Notice tone="error">{complaint(text())}</Notice>}</Show>
      <LinkCards links={lookUps.map((one) => ({ ...one, title: one.name, href: link(one.id) }))} />
      <div class="columns">
        <For each={columns()}>
          {(groups) => (
            <div class="stack">
              <For each={groups}>
                {(group) => (
                  <Section title={group}>
                    <ul class="list">
                      <For each={tables().filter((table) => table.group === group)}>
                        {(table) => (
                          <LinkRow href={link(table.id)}>
                            <span>{table.name}</span>
                            <Unverified table={table} />
                          </LinkRow>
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
