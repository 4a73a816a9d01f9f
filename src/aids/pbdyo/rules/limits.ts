import { groupBy } from '../../../kernel/lists.ts';
import { artilleryLimit } from './budget.ts';
import type { Extras } from './events.ts';
import { ammunitionOf, capabilityOf } from './price.ts';
import { atMost, type Problem } from './problem.ts';
import { boughtLines, copyCount, keyOf, notesOf, type Line, type Offer, type Roster } from './roster.ts';
import { conditionOf } from './support.ts';

export type Bar = 'column' | 'scenario' | 'date';

/** Why a group cannot be bought at any price. */
export function barOf(roster: Roster, { slot, group, variant }: Offer): Bar | undefined {
  const { date } = roster.terms;
  if (slot.place === 'free') return undefined;
  if (conditionOf(roster, slot.column, variant) === 'barred') return 'column';
  if (roster.card?.side.barsTypes.includes(group.type)) return 'scenario';
  const inDate = notesOf(roster.list, group).every(
    ({ from = date, until = date }) => from <= date && date <= until,
  );
  return inDate ? undefined : 'date';
}

/** Whether an OBA module can have an observation plane or a converting barrage. */
export function takesRestricted(roster: Roster, { variant }: Offer): boolean {
  const { from, calibre } = roster.rules.artillery.restricted;
  const name = variant.units[0]?.name ?? '';
  return roster.terms.date >= from && parseInt(name, 10) >= calibre && !name.includes('Rocket');
}

function barredExtras(roster: Roster, line: Line, extras: Extras): (keyof Extras)[] {
  const artillery = line.group.type === 'O';
  const restricted = artillery && takesRestricted(roster, line);
  const allowed: Record<keyof Extras, boolean> = {
    capability: capabilityOf(roster, line.group) !== undefined,
    ammunition: artillery && ammunitionOf(roster).some(({ id }) => id === extras.ammunition),
    barrage: extras.barrage === 'converting' ? restricted : artillery,
    registered: artillery && (extras.registered ?? 0) <= roster.rules.artillery.registeredHex.most,
    observer: artillery && !roster.card?.side.barsObservers,
    plane: restricted,
    opTank: artillery,
  };
  return (Object.keys(allowed) as (keyof Extras)[]).filter((extra) => extras[extra] && !allowed[extra]);
}

function lineProblems(roster: Roster, line: Line): Problem[] {
  const subject = line.group.id;
  const bar = barOf(roster, line);
  if (bar) return [{ rule: 'barred', subject, value: bar }];
  return line.copies
    .flatMap((extras) => barredExtras(roster, line, extras))
    .map((value) => ({ rule: 'extra-barred', subject, value }));
}

function noteProblems(roster: Roster, lines: readonly Line[]): Problem[] {
  const marked = (note: string): number => copyCount(lines.filter(({ group }) => group.notes.includes(note)));
  return roster.list.notes.flatMap(({ id, atMost: most = Infinity, excludes }): Problem[] =>
    excludes !== undefined && marked(id) > 0 && marked(excludes) > 0
      ? [{ rule: 'note-excludes', subject: id, value: excludes }]
      : atMost('note-most', marked(id), most, id),
  );
}

function countProblems(roster: Roster, lines: readonly Line[]): Problem[] {
  const singles = lines.filter(({ slot, variant }) => conditionOf(roster, slot.column, variant) === 'single');
  const capped = roster.card?.side.buyAtMost;
  const count = (test: (line: Line) => boolean): number => copyCount(lines.filter(test));
  return [
    ...[...groupBy(singles, ({ slot }) => keyOf(slot.column, slot.group)).values()].flatMap((same) =>
      atMost('group-most', copyCount(same), 1, same[0]?.group.id),
    ),
    ...(capped
      ? atMost(
          'group-most',
          count(({ group }) => group.id === capped.group),
          capped.count,
          capped.group,
        )
      : []),
    ...atMost(
      'artillery-most',
      count(({ group }) => group.type === 'O'),
      artilleryLimit(roster),
    ),
  ];
}

function ratingProblems(roster: Roster, lines: readonly Line[]): Problem[] {
  const { terms, options, list } = roster;
  const problems = [
    ...atMost('rating-most', terms.san[0] + options.san, terms.san[1], 'SAN'),
    ...atMost('rating-most', terms.elr[0] + options.elr, terms.elr[1], 'ELR'),
  ];
  const { groups = [], columns = [] } = list.elrGroups ?? {};
  if (options.elr === 0 || !columns.some((column) => terms.columns.includes(column))) return problems;
  const held = lines.some(({ slot }) => columns.includes(slot.column) && groups.includes(slot.group));
  if (held !== roster.rulings.has('elrGroups')) return problems;
  return [
    ...problems,
    { rule: 'elr-groups', subject: groups.join(' or '), value: held ? 'held' : 'missing' },
  ];
}

/** The limits on what is bought, whatever it costs. */
export function purchaseProblems(roster: Roster): Problem[] {
  const lines = boughtLines(roster);
  return [
    ...lines.flatMap((line) => lineProblems(roster, line)),
    ...noteProblems(roster, lines),
    ...countProblems(roster, lines),
    ...ratingProblems(roster, lines),
  ];
}
