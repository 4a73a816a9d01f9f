import { For, Index, Show, type JSX } from 'solid-js';
import type { Stack } from '../../../ocs/combat/battle.ts';
import { ANTI_TANK_NAMES, strengthText } from '../../../ocs/combat/unit-words.ts';
import type { Weighed } from '../../../ocs/combat/weigh.ts';
import { headingText } from '../../../ocs/combat/words.ts';
import type { Surface } from '../../../ocs/terrain/terrain.ts';
import { Readings } from '../../game/Readings.tsx';
import { useTerrain } from '../../game/use-terrain.ts';
import { optionsOf, Select } from '../../parts/Choice.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { hexChoices, putTerrain } from './battle-edits.ts';
import { APPROACHES, MAX_STACKS, type BattleInputs } from './battle-query.ts';
import { PickChoice } from './PickChoice.tsx';
import { SupplyFields } from './SupplyFields.tsx';
import { TerrainChoice } from './TerrainChoice.tsx';

/** What most combats leave as it is: more hexes and terrains, roads, the defender's picks, and supply. */
export function BattleDialog(props: {
  battle: BattleInputs;
  ground: Surface;
  weighed: Weighed | undefined;
  onChange: (change: Partial<BattleInputs>) => void;
  onAddStack: () => void;
  onClear: () => void;
  onClose: () => void;
}): JSX.Element {
  const tables = useTerrain();
  const changeStack = (at: number, stack: Stack): void =>
    props.onChange({ stacks: props.battle.stacks.with(at, stack) });
  const leave = (action: () => void): void => {
    action();
    props.onClose();
  };
  return (
    <Dialog title="This combat" onClose={props.onClose}>
      <div class="row">
        <button
          type="button"
          disabled={props.battle.stacks.length === MAX_STACKS || !props.battle.stacks[0]?.units.length}
          onClick={() => leave(props.onAddStack)}
        >
          Attack from another hex
        </button>
        <button type="button" onClick={() => leave(props.onClear)}>
          Clear
        </button>
      </div>
      <Index each={props.battle.stacks}>
        {(stack, at) => (
          <>
            <Select
              label={`Road or bridge, stack ${at + 1}`}
              options={optionsOf(APPROACHES)}
              value={stack().approach}
              onChange={(approach) => changeStack(at, { ...stack(), approach })}
            />
            <PickChoice
              label={`The defender picks against stack ${at + 1}`}
              pick={props.weighed?.attackers.stacks[at]}
              describe={({ total }) => strengthText(total)}
              onChange={(pick) => changeStack(at, { ...stack(), pick })}
            />
          </>
        )}
      </Index>
      <For each={props.battle.hex.map((_, i) => i + 1)}>
        {(at) => (
          <TerrainChoice
            label={`Terrain ${at + 1} of the defended hex`}
            none="None"
            among={hexChoices(tables, props.battle, props.ground, at)}
            ground={props.ground}
            value={props.battle.hex[at] ?? null}
            onChange={(terrain) => props.onChange(putTerrain(props.battle, at, terrain))}
          />
        )}
      </For>
      <PickChoice
        label="The defender picks for itself"
        pick={props.weighed?.defenders}
        describe={({ line, column }) => `${line.name} ${headingText(line, column)}`}
        onChange={(pick) => props.onChange({ pick })}
      />
      <Show when={props.weighed}>
        {(weighed) => (
          <div class="row spread">
            <small>Anti-tank level of the hex: {ANTI_TANK_NAMES[weighed().antiTank]}</small>
            <Readings numbers={weighed().readings} />
          </div>
        )}
      </Show>
      <SupplyFields battle={props.battle} weighed={props.weighed} onChange={props.onChange} />
    </Dialog>
  );
}
