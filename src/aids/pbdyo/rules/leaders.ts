import Fraction from 'fraction.js';
import type { Explained, Step } from '../../../kernel/explain.ts';
import { sameJson } from '../../../kernel/hash.ts';
import { groupBy, range } from '../../../kernel/lists.ts';
import type { Corps, Post, TroopClass } from './events.ts';
import { gradeMixes, promote } from './grades.ts';
import {
  columnOf,
  copyCount,
  keyOf,
  moduleTurns,
  notesOf,
  postOf,
  type Line,
  type Roster,
} from './roster.ts';
import type { Ladder } from './schema/rules.ts';
import { classOf, countersOf, isInfantry, sizeOf } from './troops.ts';

export type LeaderRule = TroopClass | 'fse' | 'lg' | 'vehicles' | 'us-vehicles';
type Quotient = Explained<Fraction, LeaderRule>;

interface Leader {
  readonly id: string;
  /** Counts from 0 up the ladder; -1 is the leader that a remainder earns. */
  readonly grade: number;
  readonly post: Post;
}

/** The leaders, or the armour leaders, that one column earns. */
export interface Leaders {
  readonly column: string;
  readonly corps: Corps;
  readonly ladder: Ladder;
  readonly quotient: Quotient;
  /** The gradings on offer, the best first, before the one exchange. */
  readonly mixes: readonly (readonly number[])[];
  readonly mix: readonly number[];
  readonly leaders: readonly Leader[];
  /** How many can go with the start force and with each module. */
  readonly room: ReadonlyMap<Post, number>;
}

const total = (parts: readonly Fraction[]): Fraction => parts.reduce((a, b) => a.add(b), new Fraction(0));

/** FSE over LG, once the class and size of every counter is known. */
function squadQuotient(roster: Roster, column: string, lines: readonly Line[]): Quotient | undefined {
  const squads = new Map<TroopClass, number>();
  let halves = false;
  for (const { name, count, line } of countersOf(lines)) {
    if (!isInfantry(roster, name) || (line.slot.place === 'free' && roster.rulings.has('freeSquads')))
      continue;
    const [troopClass, size] = [classOf(roster, name), sizeOf(roster, name)];
    if (troopClass === undefined || size === undefined) return undefined;
    squads.set(troopClass, (squads.get(troopClass) ?? 0) + count * size);
    halves ||= size < 1;
  }
  const { weights } = roster.rules.leaders;
  const { lg } = columnOf(roster, column);
  const parts = [...squads].map(([rule, count]) => ({
    rule,
    count,
    worth: new Fraction(weights[rule]).mul(count),
  }));
  const fse = total(parts.map(({ worth }) => worth));
  return {
    value: fse.div(lg),
    steps: [
      ...parts.map(({ rule, count, worth }) => ({
        rule,
        subject: `${count} × ${weights[rule]}`,
        value: worth.valueOf(),
      })),
      { rule: 'fse', value: fse.valueOf() },
      { rule: 'lg', value: lg },
    ],
    readings: halves ? [4] : [],
  };
}

/** AFVs without passengers over ALG, once it is known which those are. */
function armourQuotient(roster: Roster, column: string, lines: readonly Line[]): Quotient | undefined {
  const vehicles = countersOf(lines.filter(({ group }) => group.type === 'A'));
  if (vehicles.some(({ name }) => !roster.passengers.has(name))) return undefined;
  const { alg, usAlg = alg } = columnOf(roster, column);
  const byCrew = groupBy(
    vehicles.filter(({ name }) => !roster.passengers.get(name)),
    ({ line }) => notesOf(roster.list, line.group).some((note) => note.usVehicles),
  );
  const parts = [...byCrew].map(([us, units]) => {
    const [count, divisor] = [total(units.map((unit) => new Fraction(unit.count))), us ? usAlg : alg];
    const step: Step<LeaderRule> = {
      rule: us ? 'us-vehicles' : 'vehicles',
      value: `${count.valueOf()} ÷ ${divisor}`,
    };
    return { step, share: count.div(divisor) };
  });
  return {
    value: total(parts.map(({ share }) => share)),
    steps: parts.map(({ step }) => step),
    readings: parts.length > 1 ? [5] : [],
  };
}

const QUOTIENTS = { infantry: squadQuotient, armour: armourQuotient };

function roomAt(roster: Roster, column: string, corps: Corps, post: Post): number {
  const lines = roster.lines.filter(({ slot }) => slot.column === column && postOf(slot) === post);
  // Artillery and planes stay off the board, so a leader cannot join them.
  if (lines.every(({ group }) => group.type === 'O' || group.type === 'P')) return 0;
  const byStrength =
    post === 'start' ? Infinity : (QUOTIENTS[corps](roster, column, lines)?.value.ceil().valueOf() ?? 0);
  // No group takes more than one armour leader.
  const armoured = copyCount(lines.filter(({ group }) => group.type === 'A'));
  return corps === 'armour' ? Math.min(byStrength, armoured) : byStrength;
}

/** Nothing, while a question that the count depends on is open. */
export function leadersOf(roster: Roster, column: string, corps: Corps): Leaders | undefined {
  const lines = roster.lines.filter(({ slot }) => slot.column === column);
  const quotient = QUOTIENTS[corps](roster, column, lines);
  if (!quotient) return undefined;
  const ladder =
    roster.rules.leaders[corps === 'armour' ? corps : roster.list.japanese ? 'japanese' : 'usual'];
  const count = quotient.value.floor().valueOf();
  const mixes = gradeMixes(count);
  const mix = mixes.find((each) => sameJson(each, roster.mixes.get(keyOf(column, corps)))) ?? mixes[0] ?? [];
  const remainder = ladder.remainder !== undefined && !quotient.value.equals(count);
  const earned = [Number(remainder), ...promote(mix)]
    .flatMap((many, i) => range(1, many).map((n) => ({ id: `${i - 1}.${n}`, grade: i - 1 })))
    .reverse();

  const turns = moduleTurns(roster, column);
  const room = new Map(
    (['start', ...turns] as const).map((post) => [post, roomAt(roster, column, corps, post)]),
  );
  const chosen = earned.map(({ id }) => roster.posts.get(keyOf(column, corps, id)));
  const posts = chosen.map((post) => (post !== undefined && room.has(post) ? post : undefined));
  // A leader that the player has not posted goes to the first place with room.
  const leaders = earned.map((leader, i) => {
    const open = [...room].find(([post, most]) => posts.filter((each) => each === post).length < most);
    return { ...leader, post: (posts[i] ??= open?.[0] ?? 'start') };
  });
  return { column, corps, ladder, quotient, mixes, mix, leaders, room };
}
