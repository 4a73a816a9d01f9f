import { For, untrack, type JSX } from 'solid-js';
import { createStore } from 'solid-js/store';
import { checkName } from '../../../kernel/journal.ts';
import { Toggle } from '../../../ui/parts/Choice.tsx';
import { CommandForm } from '../../../ui/parts/CommandForm.tsx';
import { TextField } from '../../../ui/parts/Field.tsx';
import { parseAmount } from '../rules/amounts.ts';
import { setTerms, type StarCommand } from '../rules/commands.ts';
import { SEATS, type Seat, type Terms } from '../rules/events.ts';
import { tables } from '../star.table.ts';
import type { MatchProps } from './props.ts';

const title = (seat: Seat): string => `Player ${seat + 1}`;

export function TermsForm(props: MatchProps & { submit: string; onDone?: () => void }): JSX.Element {
  const terms = untrack(() => props.live.state().terms);
  const typed = (seat: Seat): { name: string; rating: string } => ({
    name: terms?.players[seat].name ?? '',
    rating: String(terms?.players[seat].rating ?? ''),
  });
  const [players, setPlayers] = createStore({ 0: typed(0), 1: typed(1) });
  const [options, setOptions] = createStore({
    deluxe: terms?.deluxe ?? false,
    rerollChit: terms?.rerollChit ?? false,
  });
  const player = (seat: Seat): Terms['players'][Seat] => {
    const name = checkName(players[seat].name.trim() || title(seat));
    const { rating } = players[seat];
    return { name, rating: rating.trim() === '' ? null : parseAmount(rating, `The rating of ${name}`) };
  };
  const command = (): StarCommand => setTerms({ players: [player(0), player(1)], ...options });
  return (
    <CommandForm live={props.live} submit={props.submit} command={command} onDone={props.onDone}>
      <For each={SEATS}>
        {(seat) => (
          <div class="fields">
            <TextField
              label={`${title(seat)} name`}
              placeholder={title(seat)}
              value={players[seat].name}
              onInput={(name) => setPlayers(seat, { name })}
            />
            <TextField
              label={`${title(seat)} AREA rating`}
              inputMode="numeric"
              placeholder="Unrated"
              value={players[seat].rating}
              onInput={(rating) => setPlayers(seat, { rating })}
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
          checked={options.deluxe}
          onChange={(deluxe) => setOptions({ deluxe })}
        />
        <Toggle
          label="Reroll chit"
          hint={`Optional. Whoever holds it at the end gains ${tables.victory.rerollChit} VP.`}
          checked={options.rerollChit}
          onChange={(rerollChit) => setOptions({ rerollChit })}
        />
      </div>
    </CommandForm>
  );
}
