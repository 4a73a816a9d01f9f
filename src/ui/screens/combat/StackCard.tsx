import { Index, Show, type JSX, type ParentProps } from 'solid-js';
import type { Pick, Stack } from '../../../ocs/combat/battle.ts';
import { strengthText } from '../../../ocs/combat/unit-words.ts';
import { terrainsOfKind } from '../../../ocs/terrain/terrain.ts';
import type { Ground } from '../../../ocs/weather/weather.ts';
import { useTerrain } from '../../game/use-terrain.ts';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { Notice, Section } from '../../parts/Page.tsx';
import { APPROACHES } from './battle-query.ts';
import { featureName } from './HexCard.tsx';
import { PickChoice } from './PickChoice.tsx';

/** One attacking hex: its units, as children, what it attacks across, and the defender's pick against it. */
export function StackCard(
  props: ParentProps<{
    title: string;
    stack: Stack;
    ground: Ground;
    pick: Pick | undefined;
    warnings: readonly string[];
    onChange: (change: Partial<Stack>) => void;
  }>,
): JSX.Element {
  const tables = useTerrain();
  return (
    <Section
      title={props.title}
      actions={
        <Show when={props.pick}>
          {(pick) => <b class="combat-strength">{strengthText(pick().chosen.total)}</b>}
        </Show>
      }
    >
      {props.children}
      <div class="combat-fields">
        <Select
          label="Across"
          options={[
            { value: null, label: 'No feature' },
            ...terrainsOfKind(tables, 'hexside').map((terrain) => ({
              value: terrain,
              label: featureName(terrain, props.ground),
            })),
          ]}
          value={props.stack.hexside}
          onChange={(hexside) => props.onChange({ hexside, pick: null })}
        />
        <Select
          label="Road or bridge"
          options={optionsOf(APPROACHES)}
          value={props.stack.approach}
          onChange={(approach) => props.onChange({ approach })}
        />
      </div>
      <Index each={props.warnings}>{(warning) => <Notice tone="warn">{warning()}</Notice>}</Index>
      <PickChoice
        label="The defender picks against this stack"
        pick={props.pick}
        describe={({ total }) => strengthText(total)}
        onChange={(pick) => props.onChange({ pick })}
      />
    </Section>
  );
}
