import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { exceptionLines, historyByFormation, type HistoryLine } from '../../../campaign/forces/history.ts';
import type { Ledger } from '../../../campaign/forces/ledger.ts';
import { foldName } from '../../../kernel/names.ts';
import { plural } from '../../../kernel/text.ts';
import { turnText } from '../../../ocs/calendar.ts';
import { TextField } from '../../parts/Field.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Disclosure, Section } from '../../parts/Page.tsx';
import { useQuery } from '../../parts/query.ts';

function Lines(props: { lines: readonly HistoryLine[] }): JSX.Element {
  return (
    <ol class="list forces-history">
      <Index each={props.lines}>
        {(line) => (
          <li>
            <p>
              <b class={`effect-${line().effect}`}>
                <Icon name={line().effect === 'remove' ? 'out' : 'in'} />
                {line().heading}
              </b>{' '}
              <a href={`#/?turn=${line().turn}`}>{turnText(line().turn)}</a>
            </p>
            <p class="user-text">{line().text}</p>
          </li>
        )}
      </Index>
    </ol>
  );
}

/** A search that leaves this few groups opens them. */
const FEW = 4;

export function Formations(props: { ledger: Ledger }): JSX.Element {
  const query = useQuery();
  const all = createMemo(() => historyByFormation(props.ledger));
  const exceptions = createMemo(() => exceptionLines(props.ledger));
  const found = createMemo(() => {
    const words = (query.get('q') ?? '').split(/\s+/).map(foldName);
    const groups = all().map(({ name, lines }) => {
      const kept = lines.filter(({ text }) => words.every((word) => foldName(text).includes(word)));
      return [name, kept] as const;
    });
    return new Map(groups.filter(([, lines]) => lines.length > 0));
  });
  return (
    <div class="columns">
      <Section title="Brought and taken so far">
        <TextField
          label="Find a unit or formation"
          type="search"
          value={query.get('q') ?? ''}
          onInput={(q) => query.set({ q })}
        />
        <div>
          <For
            each={[...found().keys()]}
            fallback={
              <p class="muted">{all().length > 0 ? 'Nothing by that name so far.' : 'Nothing yet.'}</p>
            }
          >
            {(name) => (
              <Disclosure
                open={found().size <= FEW}
                summary={
                  <>
                    {name} <small>{plural(found().get(name)?.length ?? 0, 'entry', 'entries')}</small>
                  </>
                }
              >
                <Lines lines={found().get(name) ?? []} />
              </Disclosure>
            )}
          </For>
        </div>
      </Section>
      <Section title="Substitutes and shortfalls">
        <Show
          when={exceptions().length > 0}
          fallback={<p class="muted">None. Record one from a removal's Options on the turn sheet.</p>}
        >
          <Lines lines={exceptions()} />
        </Show>
      </Section>
    </div>
  );
}
