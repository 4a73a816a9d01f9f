import { createMemo, Index, Show, type Component, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { groupBy } from '../../kernel/lists.ts';
import { groupByFormation, type Counter } from '../../ocs/arrivals/counters.ts';
import { counterName } from '../../ocs/arrivals/words.ts';

/** Counters that cannot be told apart, which are drawn as one stack. */
export interface Stack {
  readonly first: Counter;
  readonly ids: readonly string[];
  /** `2x Ju.88`. */
  readonly name: string;
}

function stacksOf(counters: readonly Counter[]): Stack[] {
  return [...groupBy(counters, counterName)].flatMap(([name, [first, ...more]]) =>
    first
      ? [
          {
            first,
            ids: [first, ...more].map(({ id }) => id),
            name: more.length > 0 ? `${more.length + 1}x ${name}` : name,
          },
        ]
      : [],
  );
}

interface Group {
  readonly title?: string;
  readonly formation?: string;
  readonly stacks: readonly Stack[];
}

const ROLE_TITLES = { out: 'Take off', in: 'Put in its place', pick: 'In place of what you pick' };

function groupsOf(counters: readonly Counter[]): Group[] {
  const roles = (['out', 'in', undefined] as const).map((role) => ({
    role,
    own: counters.filter((one) => one.role === role),
  }));
  const isPick = counters.every(({ role }) => role === 'in');
  return roles.flatMap(({ role, own }) => {
    const groups = groupByFormation(own);
    const loose = groups.filter(({ formation }) => !formation).flatMap((group) => group.counters);
    const named = groups.filter(({ formation }) => formation);
    return [...named, ...(loose.length > 0 ? [{ formation: undefined, counters: loose }] : [])].map(
      (group) => {
        const title = group.formation ?? (named.length > 0 ? 'Others' : undefined);
        return {
          title: role ? [ROLE_TITLES[isPick ? 'pick' : role], title].filter(Boolean).join(': ') : title,
          formation: group.formation,
          stacks: stacksOf(group.counters),
        };
      },
    );
  });
}

function PlainTitle(props: { title: string }): JSX.Element {
  return <span class="tray-title">{props.title}</span>;
}

/** An order's counters, by formation. The caller draws each stack, and may draw the group titles. */
export function CounterTray(props: {
  counters: readonly Counter[];
  stack: Component<{ stack: Stack }>;
  title?: Component<{ title: string; formation?: string; ids: readonly string[] }>;
}): JSX.Element {
  const groups = createMemo(() => groupsOf(props.counters));
  return (
    <div class="tray">
      <Index each={groups()}>
        {(group) => (
          <div class="tray-group">
            <Show when={group().title}>
              {(title) => (
                <Dynamic
                  component={props.title ?? PlainTitle}
                  title={title()}
                  formation={group().formation}
                  ids={group().stacks.flatMap(({ ids }) => ids)}
                />
              )}
            </Show>
            <div class="tray-counters">
              <Index each={group().stacks}>{(stack) => <props.stack stack={stack()} />}</Index>
            </div>
          </div>
        )}
      </Index>
    </div>
  );
}
