import { createSignal, Show, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { randomToken } from '../../../storage/journals.ts';
import { Segmented, Select, Toggle } from '../../../ui/parts/Choice.tsx';
import { Dialog } from '../../../ui/parts/Dialog.tsx';
import { createChanges, DraftForm } from '../../../ui/parts/DraftForm.tsx';
import { Stepper, TextField } from '../../../ui/parts/Field.tsx';
import { namedOptions } from '../../../ui/parts/options.ts';
import { Disclosure } from '../../../ui/parts/Page.tsx';
import { announce } from '../../../ui/parts/Toast.tsx';
import { tables } from '../panzer.table.ts';
import { dropUnit, saveUnit } from '../rules/commands.ts';
import { unitSchema, type Unit } from '../rules/events.ts';
import { revised, SP } from '../rules/roster.ts';
import { ARMS, MOBILITIES, SUPPLIES } from '../rules/vocabulary.ts';
import { SUPPLY_NAMES } from '../rules/words.ts';
import { Rating } from './Rating.tsx';
import type { GameProps } from './shared.tsx';

const FIELDS = v.object(v.omit(unitSchema, ['id', 'side']).entries);

/** Adds units, or overrules anything about one. */
export function UnitDialog(props: GameProps & { unit: Unit; onClose: () => void }): JSX.Element {
  const first = untrack(() => props.unit);
  const adding = untrack(() => !props.live.state().units.has(first.id));
  const changes = untrack(() => createChanges(props.live, `unit.${adding ? first.side : first.id}`, FIELDS));
  const [id, setId] = createSignal(first.id);
  const unit = (): Unit => ({ ...revised(tables, first, changes.held()), id: id() });
  const setStart = (start: number): void => changes.change({ start });
  const another = (): void => {
    const held = changes.held();
    announce(`Added ${unit().name}.`);
    setId(randomToken());
    changes.clear();
    changes.change({ ...held, name: '' });
  };
  return (
    <Dialog
      title={adding ? `Add to ${props.live.state().forces[unit().side].name}` : 'Change this unit'}
      onClose={props.onClose}
    >
      <DraftForm
        changes={changes}
        live={props.live}
        submit={adding ? 'Add' : 'Save'}
        command={() => saveUnit(tables, unit())}
        onDone={props.onClose}
        onAnother={adding ? another : undefined}
        remove={adding ? undefined : dropUnit(unit().id)}
      >
        <div class="fields">
          <TextField
            label="Name"
            value={unit().name}
            onInput={(name) => changes.change({ name })}
            autofocus={adding}
          />
          <Select
            label="Type"
            options={namedOptions(ARMS, tables.units.arms)}
            value={unit().arm}
            onChange={(arm) => changes.change({ arm })}
          />
          <Show when={unit().arm !== 'air'}>
            <TextField
              label="Formation"
              hint="It rolls as one to move."
              value={unit().formation}
              onInput={(formation) => changes.change({ formation })}
            />
            <Select
              label="Moves as"
              options={namedOptions(MOBILITIES, tables.units.mobilities)}
              value={unit().mobility}
              onChange={(mobility) => changes.change({ mobility })}
            />
            <Stepper label="Starting SP" {...SP} value={unit().start} onChange={setStart} />
          </Show>
          <Show when={!adding && !unit().removed}>
            <Stepper label="SP now" {...SP} value={unit().sp} onChange={(sp) => changes.change({ sp })} />
          </Show>
        </div>
        <Show
          when={unit().arm !== 'air'}
          fallback={
            <small>
              A strike has {tables.air.strikeSp} SP, and adds an average die less its losses to a combat.
            </small>
          }
        >
          <Segmented
            label="Supply"
            options={namedOptions(SUPPLIES, SUPPLY_NAMES)}
            value={unit().supply}
            onChange={(supply) => changes.change({ supply })}
          />
          <Toggle
            label="Higher-level unit"
            hint="Corps or army troops, for stacking."
            checked={unit().higherLevel}
            onChange={(higherLevel) => changes.change({ higherLevel })}
          />
          <Disclosure summary="Rate it from battalions, tanks and guns">
            <Rating onUse={setStart} />
          </Disclosure>
        </Show>
        <Show when={!adding}>
          <Toggle
            label="Removed from play"
            checked={unit().removed}
            onChange={(removed) => changes.change({ removed, sp: Math.max(0, unit().sp) })}
          />
        </Show>
      </DraftForm>
    </Dialog>
  );
}
