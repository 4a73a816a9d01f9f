import { groupBy, unique } from '../../../kernel/lists.ts';
import { listText } from '../../../kernel/text.ts';
import { CORPS, type Place } from '../rules/events.ts';
import type { Force } from '../rules/force.ts';
import { totalPrice } from '../rules/price.ts';
import { columnOf, moduleTurns, notesOf, type Line } from '../rules/roster.ts';
import { sharedWeapons } from '../rules/troops.ts';
import {
  CORPS_NAMES,
  dateText,
  entryText,
  extrasText,
  leadersText,
  leftText,
  onColumn,
  placeName,
  siteName,
  unitsText,
  weaponLine,
} from './force.ts';

interface Row {
  readonly name: string;
  readonly details?: readonly string[];
  readonly value?: string | number;
}

interface Part {
  readonly title: string;
  readonly note?: string;
  readonly rows: readonly Row[];
}

/** The lines at the head of the printed roster. */
export function sheetFacts({ roster }: Force): string[] {
  const { card, terms, options, list } = roster;
  const columns = listText(terms.columns.map((id) => columnOf(roster, id).name));
  const aim = card?.scenario.aims[options.aim - 1];
  return [
    card ? `${card.scenario.name} · ${card.side.name} side` : `Own terms, ${dateText(terms.date)}`,
    `${list.name}: ${columns}`,
    `ELR ${terms.elr[0] + options.elr} · SAN ${terms.san[0] + options.san} · ${terms.turns - (options.halfTurn ? 0.5 : 0)} turns`,
    ...(card?.side.choosesAim ? [`Secret aim: ${aim ?? 'not chosen yet'}`] : []),
    ...(card && !roster.lines.some(({ slot }) => slot.place === 'free')
      ? ['The free units on the scenario card are not included.']
      : []),
  ];
}

function groupRow(force: Force, line: Line): Row {
  const { group, variant, copies } = line;
  const bought = force.purchases.filter((purchase) => purchase.line === line);
  const surcharged = bought.filter(({ supported }) => !supported).length;
  const extras = groupBy(copies, (each) => extrasText(force.roster, line, each));
  // Weapons that several groups earn between them are listed once, under their own heading.
  const units = variant.units.filter(({ availability }) => availability === undefined);
  return {
    name: `${copies.length} × ${group.id} ${variant.name}`,
    details: [
      unitsText(units.map((unit) => ({ ...unit, count: unit.count * copies.length }))),
      ...[...extras].map(([text, same]) =>
        text === '' || same.length === copies.length ? text : `${same.length} with: ${text}`,
      ),
      surcharged > 0 ? `${surcharged} at +${force.roster.rules.surchargePercent}%` : '',
      group.notes.length > 0 ? `${group.notes.length > 1 ? 'Notes' : 'Note'} ${listText(group.notes)}` : '',
    ],
    value: bought.length > 0 ? `${totalPrice(bought)} SPP` : undefined,
  };
}

function placePart(force: Force, column: string, place: Place): Part {
  const { roster } = force;
  const order = (line: Line): number => roster.list.groups.indexOf(line.group);
  const lines = roster.lines.filter(({ slot }) => slot.column === column && slot.place === place);
  const leaders = CORPS.flatMap((corps): Row[] => {
    const earned = force.leaders.find((each) => each.column === column && each.corps === corps);
    if (!earned) return place === 'start' ? [{ name: CORPS_NAMES[corps], value: 'Unknown' }] : [];
    const here = earned.leaders.filter(({ post }) => post === place);
    return here.length > 0 ? [{ name: CORPS_NAMES[corps], value: leadersText(earned.ladder, here) }] : [];
  });
  const module = force.modules.find((each) => each.column === column && each.turn === place);
  const entry = module?.random ? ` Random entry. ${entryText(roster.rules, module.turn)}` : '';
  return {
    title: onColumn(roster, column, placeName(place)),
    note:
      module &&
      `${module.points} SPP set aside give ${module.budget.value}, with ${leftText(module.left)}.${entry}`,
    rows: [...lines.sort((a, b) => order(a) - order(b)).map((line) => groupRow(force, line)), ...leaders],
  };
}

/** The force in the order of its arrival, then all that goes with it. */
export function sheetParts(force: Force): Part[] {
  const { roster, fortifications } = force;
  const columns = roster.terms.columns.flatMap((column) => {
    const turns = moduleTurns(roster, column);
    const weapons = sharedWeapons(roster, column).map(weaponLine);
    return [
      ...(['start', 'free', ...turns] as const).map((place) => placePart(force, column, place)),
      {
        title: onColumn(roster, column, 'Shared weapons'),
        note:
          weapons.length > 0 ? 'Each sets up or enters with one of the groups that earned it.' : undefined,
        rows: weapons.map(({ label, value }) => ({ name: label, value })),
      },
    ];
  });
  const works = fortifications.works.map(({ site, count, fpp }) => ({
    name: `${count} × ${siteName(roster, site)}`,
    value: `${fpp} FPP`,
  }));
  const notes = unique(roster.lines.flatMap(({ group }) => notesOf(roster.list, group))).map(
    ({ id, text }) => `${id}: ${text}`,
  );
  const rulings = [...roster.rulings].map(
    (id) => `${roster.rules.rulings[id].question}: ${roster.rules.rulings[id].other}.`,
  );
  const reminders = Object.entries({
    'List notes': notes,
    Scenario: roster.card?.side.notes ?? [],
    Agreed: rulings,
  });
  const parts: Part[] = [
    ...columns,
    { title: 'Fortifications', rows: works },
    {
      title: 'Reminders',
      rows: reminders
        .filter(([, details]) => details.length > 0)
        .map(([name, details]) => ({ name, details })),
    },
  ];
  return parts.filter(({ rows, note }) => rows.length > 0 || note !== undefined);
}
