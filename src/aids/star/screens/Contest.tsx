import { createMemo, For, Show, type JSX } from 'solid-js';
import type { Roll } from '../../../kernel/dice.ts';
import { found } from '../../../kernel/errors.ts';
import { Dice } from '../../../ui/parts/Dice.tsx';
import { RollButtons } from '../../../ui/parts/DiceEntry.tsx';
import { rollContest } from '../rules/commands.ts';
import { SEATS, type ContestId, type Seat, type Terms } from '../rules/events.ts';
import { READING } from '../rules/readings.ts';
import { contestResult } from '../rules/setup.ts';
import { CONTEST_WORDS } from '../rules/words.ts';
import { tables } from '../star.table.ts';
import type { MatchProps } from './props.ts';

const TIES = found(tables.notes.readings[READING.ties - 1], 'reading').read;

/** A competitive roll. */
export function Contest(props: MatchProps & { terms: Terms; contest: ContestId }): JSX.Element {
  const rolls = (): [Roll[], Roll[]] => props.live.state().contests[props.contest];
  const result = createMemo(() => contestResult(rolls()));
  const name = (seat: Seat): string => props.terms.players[seat].name;
  const verdict = (): string => {
    const { winner, round } = result();
    const { prize } = CONTEST_WORDS[props.contest];
    if (winner !== undefined) return `${name(winner)} ${prize}.`;
    if (round === 0) return `The lower roll ${prize}.`;
    return `A tie on ${rolls()[0][round - 1]?.total ?? ''}. ${TIES}`;
  };
  return (
    <div class="stack tight">
      <p class="user-text" aria-live="polite">
        <Show when={result().winner !== undefined} fallback={verdict()}>
          <strong>{verdict()}</strong>
        </Show>
      </p>
      <For each={SEATS}>
        {(seat) => (
          <div class="star-row">
            <span class="user-text">{name(seat)}</span>
            <Show
              when={rolls()[seat][result().round]}
              fallback={
                <RollButtons
                  label={`${CONTEST_WORDS[props.contest].name}: ${name(seat)}`}
                  count={2}
                  onRoll={(typed) =>
                    void props.live.act(rollContest(props.contest, seat, result().round, typed))
                  }
                />
              }
            >
              {(roll) => <Dice roll={roll()} />}
            </Show>
          </div>
        )}
      </For>
    </div>
  );
}
