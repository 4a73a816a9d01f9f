import { InputError } from '../../../kernel/errors.ts';
import { range } from '../../../kernel/lists.ts';
import { findById } from '../../../kernel/names.ts';
import type { Options, RosterEvent, Site, Slot, Terms } from './events.ts';
import {
  keyOf,
  lineAt,
  moduleAt,
  workAt,
  type Line,
  type Module,
  type Roster,
  type Tables,
} from './roster.ts';
import { checkTerms } from './terms.ts';

const NO_OPTIONS: Options = {
  balance: 0,
  halfTurn: false,
  san: 0,
  elr: 0,
  upgraded: false,
  aim: 0,
  notes: '',
};

function refuse(message: string): never {
  throw new InputError('bad-event', message);
}

/** Puts `next` where `old` stood, or last. Without a `next`, it takes `old` out. */
function put<T>(items: readonly T[], old: T | undefined, next: T | undefined): T[] {
  const added = next === undefined ? [] : [next];
  return old === undefined ? [...items, ...added] : items.flatMap((item) => (item === old ? added : [item]));
}

function keeping(roster: Roster, keep: (column: string, place: Slot['place']) => boolean): Roster {
  return {
    ...roster,
    lines: roster.lines.filter(({ slot }) => keep(slot.column, slot.place)),
    modules: roster.modules.filter(({ column, turn }) => keep(column, turn)),
    works: roster.works.filter(({ site: { module } }) => !module || keep(module.column, module.turn)),
  };
}

/** New terms on the same list keep what was bought on the columns that remain. Another list starts afresh. */
function agree(tables: Tables, before: Roster | undefined, terms: Terms, card?: Roster['card']): Roster {
  const list = checkTerms(tables.lists, terms);
  if (before?.list === list) {
    const options = {
      ...before.options,
      san: Math.min(before.options.san, terms.san[1] - terms.san[0]),
      elr: Math.min(before.options.elr, terms.elr[1] - terms.elr[0]),
      aim: card?.side === before.card?.side ? before.options.aim : 0,
    };
    return keeping({ ...before, terms, card, options }, (column) => terms.columns.includes(column));
  }
  return {
    rules: tables.rules,
    list,
    terms,
    card,
    options: { ...NO_OPTIONS, notes: before?.options.notes ?? '' },
    rulings: before?.rulings ?? new Set(),
    lines: [],
    modules: [],
    works: [],
    classes: new Map(),
    halves: new Map(),
    passengers: new Map(),
    availability: new Map(),
    mixes: new Map(),
    posts: new Map(),
  };
}

function checkColumn(roster: Roster, column: string): void {
  if (!roster.terms.columns.includes(column)) refuse(`This side does not buy on the column "${column}".`);
}

export function needModule(roster: Roster, column: string, turn: number): Module {
  return moduleAt(roster, column, turn) ?? refuse(`There is no reinforcement module for turn ${turn}.`);
}

function buy(roster: Roster, slot: Slot, count: number): Line[] {
  checkColumn(roster, slot.column);
  if (typeof slot.place === 'number') needModule(roster, slot.column, slot.place);
  const group = findById(slot.group, roster.list.groups, 'group');
  const variant = group.variants[slot.variant] ?? refuse(`${group.id} has no variant ${slot.variant + 1}.`);
  const old = lineAt(roster, slot);
  const copies = range(0, count - 1).map((i) => old?.copies[i] ?? {});
  return put(roster.lines, old, count > 0 ? { slot, group, variant, copies } : undefined);
}

function fortify(roster: Roster, site: Site, count: number): Roster['works'] {
  const item = findById(site.item, roster.rules.fortifications.items, 'fortification');
  if (Boolean(item.byValues) !== Boolean(site.values))
    refuse('A pillbox, and nothing else, has three values.');
  if (site.module) {
    if (!item.reinforces) refuse(`${item.name}: this cannot come with reinforcements.`);
    needModule(roster, site.module.column, site.module.turn);
  }
  return put(roster.works, workAt(roster, site), count > 0 ? { site, count } : undefined);
}

const withEntry = <T>(map: ReadonlyMap<string, T>, key: string, value: T): Map<string, T> =>
  new Map(map).set(key, value);

function change(
  roster: Roster,
  event: Exclude<RosterEvent, { type: 'scenario' | 'terms' }>,
): Partial<Roster> {
  switch (event.type) {
    case 'options':
      return { options: { ...roster.options, ...event.options } };
    case 'ruling': {
      const others = [...roster.rulings].filter((ruling) => ruling !== event.ruling);
      return { rulings: new Set(event.other ? [...others, event.ruling] : others) };
    }
    case 'buy':
      return { lines: buy(roster, event.slot, event.count) };
    case 'equip': {
      const line = lineAt(roster, event.slot);
      if (!line?.copies[event.copy]) refuse(`That ${event.slot.group} is not in the force.`);
      return {
        lines: put(roster.lines, line, {
          ...line,
          copies: line.copies.map((extras, i) => (i === event.copy ? event.extras : extras)),
        }),
      };
    }
    case 'fortify':
      return { works: fortify(roster, event.site, event.count) };
    case 'module': {
      const { column, turn, points, random } = event;
      checkColumn(roster, column);
      const old = moduleAt(roster, column, turn);
      const rolls = old?.rolls ?? [];
      if (!random && rolls.length > 0)
        refuse('A module that has rolled for entry cannot go back to a fixed turn.');
      const modules = put(roster.modules, old, { column, turn, points, random, rolls });
      return { modules: modules.sort((a, b) => a.turn - b.turn) };
    }
    case 'drop-module':
      return keeping(roster, (column, place) => column !== event.column || place !== event.turn);
    case 'entry': {
      const old = needModule(roster, event.column, event.turn);
      const rolls = [...old.rolls, { roll: event.roll, enters: event.enters }];
      if (!old.random || rolls.length > roster.rules.reinforcements.randomEntry.length) {
        refuse(`The module for turn ${old.turn} has no entry roll to make.`);
      }
      return { modules: put(roster.modules, old, { ...old, rolls }) };
    }
    case 'class':
      return { classes: withEntry(roster.classes, event.counter, event.class) };
    case 'size':
      return { halves: withEntry(roster.halves, event.counter, event.half) };
    case 'passengers':
      return { passengers: withEntry(roster.passengers, event.vehicle, event.carries) };
    case 'availability':
      return { availability: withEntry(roster.availability, keyOf(event.group, event.weapon), event.number) };
    case 'mix':
      return { mixes: withEntry(roster.mixes, keyOf(event.column, event.corps), event.counts) };
    case 'post':
      return { posts: withEntry(roster.posts, keyOf(event.column, event.corps, event.leader), event.post) };
  }
}

/** The roster after one more event. There is none until terms are chosen. */
export function applyEvent(tables: Tables, roster: Roster | undefined, event: RosterEvent): Roster {
  if (event.type === 'terms') return agree(tables, roster, event.terms);
  if (event.type === 'scenario') {
    const scenario = findById(event.scenario, tables.scenarios, 'scenario');
    const side = findById(event.side, scenario.sides, 'side');
    return agree(tables, roster, side, { scenario, side });
  }
  if (!roster) refuse('Choose a scenario, or set your own terms, first.');
  return { ...roster, ...change(roster, event) };
}
