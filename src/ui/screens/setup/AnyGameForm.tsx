import type { JSX } from 'solid-js';
import * as v from 'valibot';
import { startCampaign } from '../../../campaign/setup.ts';
import { SEQUENCE } from '../../../campaign/state.ts';
import { anyWeather } from '../../../data/any-weather.table.ts';
import type { Journal } from '../../../kernel/journal.ts';
import { anyGameFiles, type AnyGame } from '../../../ocs/any-game.ts';
import { USUAL_DAYS } from '../../../ocs/game-schema.ts';
import { loadOwnGame } from '../../../ocs/load-game.ts';
import { createDraft } from '../../parts/draft.ts';
import { TextField } from '../../parts/Field.tsx';
import { Section } from '../../parts/Page.tsx';
import { freshOrigin } from '../../parts/stored-journals.ts';
import { createTask } from '../../parts/task.ts';
import { StartBar } from './StartBar.tsx';

const text = v.string();
const SCHEMA = v.object({ name: text, sides: text, first: text, last: text, days: text });
const EMPTY: AnyGame = { name: '', sides: '', first: '', last: '', days: '' };

export default function AnyGameForm(): JSX.Element {
  const [typed, setTyped, clear] = createDraft<AnyGame>('any-game', SCHEMA, EMPTY);
  const task = createTask();
  const Field = (props: {
    of: keyof AnyGame;
    label: string;
    placeholder?: string;
    hint?: string;
  }): JSX.Element => (
    <TextField
      label={props.label}
      placeholder={props.placeholder}
      hint={props.hint}
      value={typed()[props.of]}
      onInput={(value) => {
        task.dismiss();
        setTyped({ ...typed(), [props.of]: value });
      }}
    />
  );
  const make = (): Journal =>
    startCampaign(loadOwnGame(anyGameFiles(typed(), anyWeather)), { extras: [SEQUENCE] }, freshOrigin(''));
  return (
    <>
      <Section title="Campaign">
        <Field of="name" label="Name of the game" />
        <Field of="sides" label="Sides" hint="Two names, with a comma between them." />
        <div class="fields">
          <Field of="first" label="First turn" hint="Such as 15 Nov 1942." />
          <Field of="last" label="Last turn" />
        </div>
        <Field
          of="days"
          label="Days of the month with a turn"
          placeholder={USUAL_DAYS.join(', ')}
          hint="Leave it empty for the usual ones."
        />
      </Section>
      <StartBar task={task} make={make} clear={clear} />
    </>
  );
}
