import { untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { checkName } from '../../../kernel/journal.ts';
import { createChanges, DraftForm } from '../../../ui/parts/DraftForm.tsx';
import { TextField } from '../../../ui/parts/Field.tsx';
import { Section } from '../../../ui/parts/Page.tsx';
import { parseAmount } from '../rules/amounts.ts';
import { putObjective, strikeFromSheet, type StarCommand } from '../rules/commands.ts';
import type { Objective } from '../rules/events.ts';
import { objectiveTerms } from '../rules/words.ts';
import { ItemList, type Editing } from './ItemList.tsx';
import type { SheetProps } from './props.ts';

const FIELDS = v.object({ name: v.string(), points: v.string() });

function ObjectiveForm(props: SheetProps & { editing: Editing<Objective> }): JSX.Element {
  const { id, item, close } = untrack(() => props.editing);
  const changes = untrack(() =>
    createChanges(props.live, `${props.side}.objective.${item?.id ?? 'new'}`, FIELDS),
  );
  const name = (): string => changes.held().name ?? item?.name ?? '';
  const points = (): string => changes.held().points ?? String(item?.points ?? '');
  const command = (): StarCommand =>
    putObjective(props.side, {
      id,
      name: checkName(name()),
      points: parseAmount(points(), 'The number of points'),
    });
  return (
    <DraftForm
      changes={changes}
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
        onInput={(text) => changes.change({ name: text })}
        autofocus
      />
      <TextField
        label="Points spent"
        inputMode="decimal"
        value={points()}
        onInput={(text) => changes.change({ points: text })}
      />
    </DraftForm>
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
