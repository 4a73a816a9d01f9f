// The game that a campaign's corrections make of the printed one.
import { InputError } from '../../kernel/errors.ts';
import { tableOf } from '../../ocs/corrections/edit.ts';
import type { Corrector, Game } from '../../ocs/game.ts';
import { asPlayed } from '../arrivals/as-played.ts';
import type { EventOf } from '../events.ts';
import type { Correction, TurnRecord } from '../state.ts';

export type CorrectionEvent = EventOf<'correction' | 'retraction'>;

export const printedGame = (game: Game): Game => game.correctable?.printed() ?? game;

export function correctorOf({ correctable, name }: Game): Corrector {
  if (correctable) return correctable.corrector();
  throw new InputError(
    'not-correctable',
    `The tables of ${name} are not at hand, so they cannot be corrected.`,
  );
}

export const tablesOf = (event: CorrectionEvent): readonly string[] =>
  event.type === 'correction' ? event.edits.map(tableOf) : event.tables;

/** The corrections of a turn that change something. */
export const inForce = ({ corrections = [] }: Pick<TurnRecord, 'corrections'>): EventOf<'correction'>[] =>
  corrections.flatMap(({ event, idle, fault }) => (idle || fault !== undefined ? [] : event));

/** The printed game with these corrections, and how each of them fares. */
export function corrected(
  any: Game,
  events: readonly EventOf<'correction'>[],
): { game: Game; corrections: Correction[] } {
  let game = printedGame(any);
  const corrections = events.map((event): Correction => {
    const next = correctorOf(game).edited(game, event.edits);
    if (next instanceof InputError) return { event, fault: next.message };
    if (next === game) return { event, idle: true };
    game = next;
    return { event };
  });
  return { game, corrections };
}

/** What the open turn, the last of `records`, is played by after an event. Played turns keep their entries. */
export function afterCorrection(
  records: readonly TurnRecord[],
  { turn, game, corrections = [] }: TurnRecord,
  event: CorrectionEvent,
): Pick<TurnRecord, 'game' | 'corrections'> {
  const others = corrections.map((one) => one.event).filter(({ id }) => id !== event.id);
  const now = corrected(game, event.type === 'correction' ? [...others, event] : others);
  const closes = records.flatMap(({ closed }) => closed ?? []);
  const ids = inForce(now).flatMap(({ edits }) =>
    edits.flatMap((edit) => (edit.op === 'entry' ? edit.id : [])),
  );
  const past = {
    open: turn,
    turns: closes.map((close) => close.turn),
    kept: closes.flatMap((close) => Object.keys(close.entries ?? {}).map((side) => `${side} ${close.turn}`)),
    done: [
      ...closes.flatMap(({ applied }) => applied.flatMap(({ counters }) => counters)),
      ...(closes.at(-1)?.carried ?? []),
    ],
  };
  return {
    ...now,
    game: correctorOf(game).inPlay(now.game, ids, (one) => closes.reduce(asPlayed, one), past),
  };
}
