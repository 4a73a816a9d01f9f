import { createSignal, untrack, type JSX } from 'solid-js';
import { checkName } from '../../../kernel/journal.ts';
import { CommandForm } from '../../../ui/parts/CommandForm.tsx';
import { TextField } from '../../../ui/parts/Field.tsx';
import { Section } from '../../../ui/parts/Page.tsx';
import { parseAmount } from '../rules/amounts.ts';
import { putObjective, strikeFromSheet, type StarCommand } from '../rules/commands.ts';
import type { Objective } from '../rules/events.ts';
import { objectiveTerms } from '../rules/words.ts';
import { ItemList, type Editing } from './ItemList.tsx';
import type { SheetProps } from './props.ts';

function ObjectiveForm(props: SheetProps & { editing: Editing<Objective> }): JSX.Element {
  const { id, item, close } = untrack(() => props.editing);
  const [name, setName] = createSignal(item?.name ?? '');
  const [points, setPoints] = createSignal(String(item?.points ?? ''));
  const command = (): StarCommand =>
    putObjective(props.side, {
      id,
      name: checkName(name()),
      points: parseAmount(points(), 'The number of points'),
    });
  return (
    <CommandForm
      live={props.live}
      submit="Save"
      command={command}
      remove={item && strikeFromSheet(props.side, id)}
      onDone={close}
    >
      <TextField
        label="Location"
        hint={props.situation.scenario.placing}
        value={name()}
        onInput={setName}
        autofocus
      />
      <TextField label="Points spent" inputMode="decimal" value={points()} onInput={setPoints} />
    </CommandForm>
  );
}

export function Objectives(props: SheetProps): JSX.Element {
  return (
    <Section title="Objectives">
      <small>
        {objectiveTerms(props.situation.scenario)} {props.situation.scenario.announced}
      </small>
      <ItemList
        noun="an objective"
        locked={props.live.state().revealed.has('objectives')}
        items={props.live.state().sheets[props.side].objectives}
        describe={({ name, points }) => ({ title: name, figure: points })}
        form={(editing) => (
          <ObjectiveForm live={props.live} situation={props.situation} side={props.side} editing={editing} />
        )}
      />
    </Section>
  );
}
