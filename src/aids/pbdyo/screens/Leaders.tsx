import { For, Index, Show, type JSX } from 'solid-js';
import { Select } from '../../../ui/parts/Choice.tsx';
import { Disclosure, Section } from '../../../ui/parts/Page.tsx';
import { Working } from '../../../ui/parts/Working.tsx';
import { CORPS } from '../rules/events.ts';
import { promote } from '../rules/grades.ts';
import type { Leaders as Earned } from '../rules/leaders.ts';
import { sharedWeapons } from '../rules/troops.ts';
import {
  CORPS_NAMES,
  gradeName,
  leadersText,
  mixText,
  onColumn,
  placeName,
  weaponLine,
} from '../words/force.ts';
import { send, type ForceProps } from './props.ts';
import { Questions } from './Questions.tsx';
import { Reasons } from './reasons.ts';

function Grades(props: ForceProps & { earned: Earned }): JSX.Element {
  const target = (): Pick<Earned, 'column' | 'corps'> => ({
    column: props.earned.column,
    corps: props.earned.corps,
  });
  return (
    <>
      <p class="big">{leadersText(props.earned.ladder, props.earned.leaders)}</p>
      <Show when={props.earned.mixes.length > 1}>
        <Select
          label="The rules allow other grades too"
          options={props.earned.mixes.map((value) => ({
            value,
            label: mixText(props.earned.ladder, promote(value)),
          }))}
          value={props.earned.mix}
          onChange={(counts) => send(props.live, { type: 'mix', ...target(), counts: [...counts] })}
        />
      </Show>
      <Show when={props.earned.room.size > 1}>
        <div class="fields">
          <Index each={props.earned.leaders}>
            {(leader) => (
              <Select
                label={`${gradeName(props.earned.ladder, leader().grade)} joins`}
                options={[...props.earned.room]
                  .filter(([post, most]) => most > 0 || post === leader().post)
                  .map(([value, most]) => ({
                    value,
                    label: placeName(value) + (Number.isFinite(most) ? ` (most ${most})` : ''),
                  }))}
                value={leader().post}
                onChange={(post) =>
                  send(props.live, { type: 'post', ...target(), leader: leader().id, post })
                }
              />
            )}
          </Index>
        </div>
      </Show>
      <Show when={props.earned.corps === 'armour' && props.earned.leaders.length > 1}>
        <small>No more than one to a group.</small>
      </Show>
      <Show when={props.earned.quotient.steps.length > 0}>
        <Disclosure summary="Working">
          <Reasons
            of={props.earned.quotient}
            total={{ label: 'Comes to', value: props.earned.quotient.value.floor(2).valueOf() }}
          />
          <small>
            Each whole number earns a leader, and each grade must outnumber the next. Then one of the lowest
            becomes the grade above the best.
            {props.earned.ladder.remainder && ` Any remainder adds one ${props.earned.ladder.remainder}.`}
          </small>
        </Disclosure>
      </Show>
    </>
  );
}

export function Leaders(props: ForceProps): JSX.Element {
  return (
    <div class="columns">
      <Show when={props.force.questions.length > 0}>
        <Questions live={props.live} force={props.force} />
      </Show>
      <div class="stack">
        <For each={props.force.roster.terms.columns}>
          {(column) => (
            <>
              <For each={CORPS}>
                {(corps) => (
                  <Section title={onColumn(props.force.roster, column, CORPS_NAMES[corps])}>
                    <Show
                      when={props.force.leaders.find(
                        (each) => each.column === column && each.corps === corps,
                      )}
                      fallback={<p>Unknown until you answer the questions about your counters.</p>}
                    >
                      {(earned) => <Grades live={props.live} force={props.force} earned={earned()} />}
                    </Show>
                  </Section>
                )}
              </For>
              <Show when={sharedWeapons(props.force.roster, column).length > 0}>
                <Section title={onColumn(props.force.roster, column, 'Shared weapons')}>
                  <Working lines={sharedWeapons(props.force.roster, column).map(weaponLine)} />
                </Section>
              </Show>
            </>
          )}
        </For>
      </div>
    </div>
  );
}
