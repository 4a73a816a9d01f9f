import { For, untrack, type JSX } from 'solid-js';
import * as v from 'valibot';
import { checkName } from '../../../kernel/journal.ts';
import { Toggle } from '../../../ui/parts/Choice.tsx';
import { createChanges, DraftForm } from '../../../ui/parts/DraftForm.tsx';
import { TextField } from '../../../ui/parts/Field.tsx';
import { parseAmount } from '../rules/amounts.ts';
import { setTerms, type StarCommand } from '../rules/commands.ts';
import { SEATS, type Seat, type Terms } from '../rules/events.ts';
import { tables } from '../star.table.ts';
import type { MatchProps } from './props.ts';

const PLAYER = v.object({ name: v.string(), rating: v.string() });
const FIELDS = v.object({ 0: PLAYER, 1: PLAYER, deluxe: v.boolean(), rerollChit: v.boolean() });

const title = (seat: Seat): string => `Player ${seat + 1}`;

export function TermsForm(props: MatchProps & { submit: string; onDone?: () => void }): JSX.Element {
  const terms = untrack(() => props.live.state().terms);
  const typed = (seat: Seat): v.InferOutput<typeof PLAYER> => ({
    name: terms?.players[seat].name ?? '',
    rating: String(terms?.players[seat].rating ?? ''),
  });
  const changes = untrack(() => createChanges(props.live, 'terms', FIELDS));
  const entered = (seat: Seat): v.InferOutput<typeof PLAYER> => changes.held()[seat] ?? typed(seat);
  const options = (): Omit<Terms, 'players'> => ({
    deluxe: changes.held().deluxe ?? terms?.deluxe ?? false,
    rerollChit: changes.held().rerollChit ?? terms?.rerollChit ?? false,
  });
  const player = (seat: Seat): Terms['players'][Seat] => {
    const name = checkName(entered(seat).name.trim() || title(seat));
    const { rating } = entered(seat);
    return { name, rating: rating.trim() === '' ? null : parseAmount(rating, `The rating of ${name}`) };
  };
  const command = (): StarCommand => setTerms({ players: [player(0), player(1)], ...options() });
  return (
    <DraftForm
      changes={changes}
      live={props.live}
      submit={props.submit}
      command={command}
      onDone={props.onDone}
    >
      <For each={SEATS}>
        {(seat) => (
          <div class="fields">
            <TextField
              label={`${title(seat)} name`}
              placeholder={title(seat)}
              value={entered(seat).name}
              onInput={(name) => changes.change({ [seat]: { ...entered(seat), name } })}
            />
            <TextField
              label={`${title(seat)} AREA rating`}
              inputMode="numeric"
              placeholder="Unrated"
              value={entered(seat).rating}
              onInput={(rating) => changes.change({ [seat]: { ...entered(seat), rating } })}
            />
          </div>
        )}
      </For>
      <small>
        With both ratings given, the lower gains {tables.purchase.ratingBonus}% of the difference as purchase
        points.
      </small>
      <div>
        <Toggle
          label="Deluxe boards"
          checked={options().deluxe}
          onChange={(deluxe) => changes.change({ deluxe })}
        />
        <Toggle
          label="Reroll chit"
          hint={`Optional. Whoever holds it at the end gains ${tables.victory.rerollChit} VP.`}
          checked={options().rerollChit}
          onChange={(rerollChit) => changes.change({ rerollChit })}
        />
      </div>
    </DraftForm>
  );
}
