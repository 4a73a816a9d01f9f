// The flags that tell a command what is on the table.
import { Option, type Command } from 'commander';
import { InputError } from '../kernel/errors.ts';
import { foldName, matchNamed, splitList } from '../kernel/names.ts';
import { listText, plainDigits } from '../kernel/text.ts';
import type { FactsInput } from '../library/inputs.ts';
import { inField } from '../library/read-input.ts';
import type { Scope } from '../library/scope.ts';
import { sideNamed, type Game } from '../ocs/game.ts';
import { splitMapList } from '../ocs/maps.ts';
import { dateFlag, flag, listFlag, mapsFlag, repeatable } from './flags.ts';
import type { JsonFlag } from './io.ts';

/** Each of these facts has a flag of its own, short for `--fact`. */
const SHORT_FACTS = ['maikop', 'grozny', 'sevastopol', 'kerch', 'stalingrad', 'astrakhan', 'moscow', 'don'];

/** As commander gives them. What the game must help to read is still text. */
export type Flags<Input> = Omit<Input, 'facts' | 'rail' | 'game'> &
  JsonFlag & {
    readonly rail?: string;
    readonly fact?: readonly string[];
    readonly endFact?: readonly string[];
  };

const isTable = (text: string): boolean => foldName(text) === 'table';
const isStanding = (text: string): boolean => isTable(text) || /^\d+$/.test(plainDigits(text).trim());

function readStanding(text: string): number | null {
  if (isStanding(text)) return isTable(text) ? null : Number(plainDigits(text));
  throw new InputError('bad-number', `"${text}" is neither a whole number nor "table".`);
}

function readRail(game: Game, text: string): Record<string, number | null> {
  const [first, second] = game.mapSets;
  if (first && !second) return { [first.id]: readStanding(text) };
  const notACap = (item: string): InputError =>
    new InputError('bad-number', `"${item}" is not a map set with its cap, such as ${first?.id ?? ''}:3.`);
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

function readShift(text: string): FactsInput['shift'] {
  const typed = plainDigits(text).replace(/ ?: ?/g, ':').trim();
  if (/^[-+]?\d+$/.test(typed)) return Number(typed);
  return Object.fromEntries(
    typed.split(/[\s,;]+/).map((item) => {
      const [, whose, value] = /^([^:]+):([-+]?\d+)$/.exec(item) ?? [];
      if (whose !== undefined) return [whose, Number(value)];
      throw new InputError(
        'bad-number',
        `"${text}" is no shift. Give a number such as -1, or ROLL:-1 for one of several rolls.`,
      );
    }),
  );
}

export const optionFlag = ({ options }: Game): Option =>
  listFlag(
    '--options <names>',
    'other readings of the booklet',
    options.map(({ id }) => id),
  ).hideHelp(options.length === 0);

export const scenarioFlag = (): Option =>
  new Option('--scenario <scenario>', 'by number or name; "adjutant games" lists them');

export const forFlag = (): Option =>
  new Option('--for <roll>', "which of a side's several rolls (default: its first)");

export const sideFlag = (game: Game): Option =>
  flag(
    '--side <side>',
    `${listText(
      game.sides.map(({ id }) => id),
      'or',
    )} (default: the first)`,
    (text) => sideNamed(game, text).id,
  );

/** Adds the flags of a side's facts and a scenario's own figures. The help lists the facts of `game`, if it is known. */
export function addFactsFlags(command: Command, game?: Game): Command {
  const known = (game?.sides ?? []).flatMap(({ name, facts }) =>
    facts.length > 0 ? `${name}: ${facts.map(({ id }) => id).join(', ')}` : [],
  );
  command
    .option('--schwerpunkt <set>', 'a map set, or historical')
    .addOption(repeatable('--fact <id>', ['a fact that holds; repeatable', ...known].join('. ')))
    .addOption(repeatable('--end-fact <id>', 'a fact that holds no more'));
  for (const id of SHORT_FACTS) {
    command.addOption(new Option(`--${id}`).hideHelp()).addOption(new Option(`--no-${id}`).hideHelp());
  }
  return command
    .addOption(flag('--status <number>', "a scenario's own supply status, or table", readStanding))
    .option('--rail <caps>', "a scenario's own rail cap, or table; by map set, such as gbii:3,cb:table")
    .addOption(flag('--shift <columns>', 'what events add to the supply status, such as -1', readShift));
}

export function addSituationFlags(command: Command, scope: Scope): Command {
  const { game } = scope;
  for (const option of [dateFlag(scope), mapsFlag(game), sideFlag(game), scenarioFlag(), optionFlag(game)]) {
    command.addOption(option);
  }
  return addFactsFlags(command, game);
}

/** For the look-up of a roll on a table. */
export function addStepFlags(command: Command, scope: Scope): Command {
  const { grounds, flights } = scope.game.weather;
  const ids = (states: readonly { id: string }[]): string => states.map(({ id }) => id).join(', ');
  return addSituationFlags(command, scope)
    .addOption(forFlag())
    .option('--weather <ground>', `where it shifts the roll: ${ids(grounds)}`)
    .option('--flight <flight>', `where it shifts the roll: ${ids(flights)}`);
}

/** The library's input for these flags, without the `idle` ones, which make no difference to the command. */
export function inputOf<Input extends FactsInput>(
  game: Game,
  flags: Flags<Input>,
  idle: readonly string[] = [],
): Input {
  const { fact = [], endFact = [], rail } = flags;
  const read = ['json', 'game', 'campaign', 'fact', 'endFact', ...SHORT_FACTS, ...idle];
  const all = Object.entries<unknown>(flags);
  const facts = game.sides.flatMap((side) => side.facts);
  const each = (texts: readonly string[], on: boolean): [string, boolean][] =>
    texts
      .flatMap((text) => splitList(text, (item) => matchNamed(item, facts) !== undefined))
      .map((name) => [name, on]);
  return {
    ...Object.fromEntries(all.filter(([key]) => !read.includes(key))),
    facts: Object.fromEntries([
      ...all.filter(([key]) => SHORT_FACTS.includes(key)),
      ...each(fact, true),
      ...each(endFact, false),
    ]),
    ...(rail !== undefined && { rail: inField('rail', () => readRail(game, rail)) }),
    // Commander hands on the `null` of `--status table` as an empty text.
    ...(all.some(([key, value]) => key === 'status' && value === '') && { status: null }),
  } as Input;
}
