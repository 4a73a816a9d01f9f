// The flags that tell a command what is on the table. Those for facts are made from the sides' tables.
import { Option, type Command } from 'commander';
import { game } from '../data/game.table.ts';
import { sides } from '../data/sides.table.ts';
import { InputError } from '../kernel/errors.ts';
import { groupBy } from '../kernel/lists.ts';
import { foldName } from '../kernel/names.ts';
import { plainDigits } from '../kernel/text.ts';
import type { FactsInput } from '../library/inputs.ts';
import { splitMapList } from '../ocs/maps.ts';
import { sideNamed } from '../ocs/rules.ts';
import type { Side } from '../ocs/side.ts';
import { OPTIONS } from '../ocs/situation.ts';
import { dateFlag, flag, listFlag, mapsFlag } from './flags.ts';
import type { JsonFlag } from './io.ts';

/** As commander gives them: each fact is a flag of its own. */
export type Flags<Input> = Omit<Input, 'facts'> & JsonFlag;

const isTable = (text: string): boolean => foldName(text) === 'table';
const isStanding = (text: string): boolean => isTable(text) || /^\d+$/.test(plainDigits(text).trim());

function readStanding(text: string): number | null {
  if (isStanding(text)) return isTable(text) ? null : Number(plainDigits(text));
  throw new InputError('bad-number', `"${text}" is neither a whole number nor "table".`);
}

function readRail(text: string): Record<string, number | null> {
  const notACap = (item: string): InputError =>
    new InputError('bad-number', `"${item}" is not a map set with its cap, such as gbii:3.`);
  const items = splitMapList(game, text, isStanding);
  if (items.length === 0) throw notACap(text);
  return Object.fromEntries(
    items.map(([set, cap]) => {
      if (cap === undefined) throw notACap(set);
      if (cap.includes(':')) throw notACap(`${set}:${cap}`);
      return [set, readStanding(cap)];
    }),
  );
}

export const optionFlag = (): Option =>
  listFlag('--options <names>', 'other readings of the booklet', OPTIONS);

/** Adds `--schwerpunkt`, a flag for each fact of these sides with its `--no-` form, and a scenario's own figures. */
export function addFactsFlags(command: Command, of: readonly Side[]): Command {
  command.option('--schwerpunkt <set>', 'a map set, or historical');
  const facts = of.flatMap((side) =>
    side.facts.map(({ id, name }) => ({ id, help: of.length > 1 ? `${side.name}: ${name}` : name })),
  );
  for (const [id, meanings] of groupBy(facts, (fact) => fact.id)) {
    command.option(`--${id}`, meanings.map(({ help }) => help).join('; '));
    command.addOption(new Option(`--no-${id}`, 'no longer so').hideHelp(command.name() !== 'turn'));
  }
  return command
    .addOption(flag('--status <number>', "a scenario's own supply status, or table", readStanding))
    .addOption(flag('--rail <caps>', "a scenario's own rail caps, such as gbii:3,cb:table", readRail));
}

export const sideFlag = (): Option =>
  flag(
    '--side <side>',
    `${sides.map(({ id }) => id).join(' or ')} (default: ${sides[0].id})`,
    (text) => sideNamed({ sides }, text).id,
  );

/** `--side` for a command that plays the first side alone. */
export const firstSideFlag = (): Option =>
  flag('--side <side>', sides[0].id, (text) => {
    if (sideNamed({ sides }, text) === sides[0]) return sides[0].id;
    throw new InputError(
      'bad-input',
      `This command keeps the ${sides[0].name} side. Add another in the app, under Situation.`,
    );
  }).hideHelp();

export function addSituationFlags(command: Command): Command {
  command.addOption(dateFlag()).addOption(mapsFlag()).addOption(sideFlag()).addOption(optionFlag());
  return addFactsFlags(command, sides);
}

/** The library's input for these flags, without the `idle` ones, which make no difference to the command. */
export function inputOf<Input extends FactsInput>(flags: Flags<Input>, idle: readonly string[] = []): Input {
  const isFact = (key: string): boolean => sides.some(({ facts }) => facts.some(({ id }) => id === key));
  const given = Object.entries(flags).filter(([key]) => key !== 'json' && !idle.includes(key));
  return {
    ...Object.fromEntries(given.filter(([key]) => !isFact(key))),
    facts: Object.fromEntries(given.filter(([key]) => isFact(key))),
    // Commander hands on the `null` of `--status table` as an empty text.
    ...(given.some(([key, value]) => key === 'status' && value === '') && { status: null }),
  } as Input;
}
