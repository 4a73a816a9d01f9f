// What is being entered on one view of the desk. It is a draft, not the address, so that a key costs little.
import { batch, createMemo, createSignal, type Accessor } from 'solid-js';
import * as v from 'valibot';
import { openCampaign } from '../../game/campaign.ts';
import { createDraft } from '../../parts/draft.ts';
import { queryOver, type Query } from '../../parts/query.ts';
import type { Outcome } from './play-sheet.ts';

/** Inputs by their names in an address. */
export type Values = Readonly<Record<string, string>>;

export const VALUES = v.record(v.string(), v.string());

export interface Entry extends Query {
  readonly values: Accessor<Values>;
  readonly replace: (values: Values) => void;
  /** What was entered for the last roll. */
  readonly last: Accessor<Values | undefined>;
  /** The last roll, until it is undone or anything more is entered. */
  readonly outcome: Accessor<Outcome | undefined>;
  /** Keeps the roll that was made for `rolled`, and goes on to `next`. */
  readonly settle: (outcome: Outcome, rolled: Values, next: Values) => void;
}

export const campaignId = (): string => openCampaign()?.snapshot().journal.id ?? '';

/** Each turn of each campaign starts with a clear desk. */
export const occasion = (): string => `${campaignId()}.${openCampaign()?.state().current.turn ?? ''}`;

/** `undefined`, `false` and the empty text remove a value. */
export function withChanges(values: Values, changes: Parameters<Query['set']>[0]): Values {
  const all = Object.entries({ ...values, ...changes });
  return Object.fromEntries(
    all.flatMap(([name, value]) =>
      value === undefined || value === false || value === ''
        ? []
        : [[name, value === true ? '1' : String(value)]],
    ),
  );
}

const [outcomes, setOutcomes] = createSignal<Readonly<Record<string, Outcome | undefined>>>({});

export function createEntry(view: string): Entry {
  const key = createMemo(() => `combat.${view}.${occasion()}`);
  const [draft, setDraft] = createDraft(() => key(), VALUES, {});
  const [last, setLast] = createDraft(() => `${key()}.last`, v.optional(VALUES), undefined);
  const values = createMemo(draft);
  const show = (outcome?: Outcome): unknown =>
    outcomes()[key()] === outcome || setOutcomes({ ...outcomes(), [key()]: outcome });
  const replace = (next: Values): void =>
    batch(() => {
      show();
      setDraft(next);
    });
  const outcome = createMemo(() => {
    const shown = outcomes()[key()];
    return shown?.logged?.stands() === false ? undefined : shown;
  });
  return {
    ...queryOver(
      (name) => values()[name],
      (changes) => replace(withChanges(draft(), changes)),
    ),
    values,
    replace,
    last,
    outcome,
    settle: (shown, rolled, next) =>
      batch(() => {
        setLast(rolled);
        setDraft(next);
        show(shown);
      }),
  };
}
