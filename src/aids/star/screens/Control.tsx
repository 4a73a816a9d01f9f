import { Index, Show, type JSX } from 'solid-js';
import { Select, type Option } from '../../../ui/parts/Choice.tsx';
import { namedOptions } from '../../../ui/parts/options.ts';
import { Section } from '../../../ui/parts/Page.tsx';
import { setControl } from '../rules/commands.ts';
import { SIDES, type Holder } from '../rules/events.ts';
import { announcedObjectives } from '../rules/victory.ts';
import { HOLDER_NAMES, SIDE_NAMES } from '../rules/words.ts';
import type { SituationProps } from './props.ts';
import { Reveal } from './Reveal.tsx';

/** Who holds each objective, once they are announced. */
export function Control(props: SituationProps): JSX.Element {
  const options = (settled: boolean): Option<Holder | undefined>[] => {
    const holders: Holder[] = [...SIDES, 'nobody'];
    if (props.situation.scenario.objectives.destructible)
      holders.push('destroyed-by-axis', 'destroyed-by-allied');
    return [
      ...(settled ? [] : [{ value: undefined, label: 'Not yet settled' }]),
      ...namedOptions(holders, HOLDER_NAMES),
    ];
  };
  return (
    <Section title="Objectives">
      <Index
        each={announcedObjectives(props.live.state())}
        fallback={
          <Show
            when={props.live.state().revealed.has('objectives')}
            fallback={<p class="muted">{props.situation.scenario.announced}</p>}
          >
            <p class="muted">None were bought.</p>
          </Show>
        }
      >
        {(objective) => (
          <Select
            label={`${objective().name}: ${objective().points} ${SIDE_NAMES[objective().buyer]} points spent`}
            options={options(props.live.state().control.has(objective().id))}
            value={props.live.state().control.get(objective().id)}
            onChange={(holder) => holder && void props.live.act(setControl(objective().id, holder))}
          />
        )}
      </Index>
      <Reveal live={props.live} secret="objectives" label="Announce the objectives" />
    </Section>
  );
}
