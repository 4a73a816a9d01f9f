import type { JSX } from 'solid-js';
import * as v from 'valibot';
import type { AnyGame } from '../../ocs/any-game.ts';
import { USUAL_DAYS } from '../../ocs/game-schema.ts';
import { createDraft, type Draft } from '../parts/draft.ts';
import { TextField } from '../parts/Field.tsx';

const text = v.string();
const SCHEMA = v.object({ name: text, sides: text, first: text, last: text, days: text });
const EMPTY: AnyGame = { name: '', sides: '', first: '', last: '', days: '' };

export const createAnyGame = (): Draft<AnyGame> => createDraft<AnyGame>('any-game', SCHEMA, EMPTY);

/** The name, sides and calendar of a game whose tables we lack. */
export function AnyGameFields(props: { typed: AnyGame; onChange: (typed: AnyGame) => void }): JSX.Element {
  const Field = (own: {
    of: keyof AnyGame;
    label: string;
    placeholder?: string;
    hint?: string;
  }): JSX.Element => (
    <TextField
      label={own.label}
      placeholder={own.placeholder}
      hint={own.hint}
      value={props.typed[own.of]}
      onInput={(value) => props.onChange({ ...props.typed, [own.of]: value })}
    />
  );
  return (
    <>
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
    </>
  );
}
