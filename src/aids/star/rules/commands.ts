import { rollDice, type Roll } from '../../../kernel/dice.ts';
import { InputError } from '../../../kernel/errors.ts';
import { sameJson } from '../../../kernel/hash.ts';
import type { Command, Replay } from '../../../kernel/replay.ts';
import { listText } from '../../../kernel/text.ts';
import type {
  Chit,
  Choices,
  ContestId,
  Holder,
  Line,
  Objective,
  Score,
  Seat,
  Secret,
  Side,
  StarEvent,
  Terms,
} from './events.ts';
import type { Match } from './match.ts';
import { discountOf } from './purchase.ts';
import { boardOutcome, contestResult, playersBySide } from './setup.ts';
import type { BoardRoll, PurchaseTable, VictoryTable } from './tables.ts';
import { scoreOf } from './victory.ts';

export type StarCommand = Command<StarEvent, Match>;

const unless = (done: boolean, event: StarEvent): StarEvent[] => (done ? [] : [event]);
const has = (items: readonly unknown[], item: unknown): boolean =>
  items.some((other) => sameJson(other, item));

export function setTerms(terms: Terms): StarCommand {
  return (match) => {
    if (terms.players[0].name === terms.players[1].name) {
      throw new InputError('bad-name', 'Give the two players different names.');
    }
    return unless(sameJson(match.terms, terms), { type: 'terms', terms });
  };
}

/** One player's roll in one round of a competitive roll. */
export function rollContest(contest: ContestId, seat: Seat, round: number, typed?: Roll): StarCommand {
  return (match, { seed }) => {
    const rolls = match.contests[contest];
    const due = contestResult(rolls).round === round && rolls[seat].length === round;
    const settled = contest === 'sides' && match.agreedAxis !== undefined;
    const roll = typed ?? rollDice(seed, ['contest', contest, seat, round], 2);
    return unless(!due || settled, { type: 'contest', contest, seat, roll });
  };
}

export function agreeSides(axis: Seat): StarCommand {
  return (match) => unless(playersBySide(match) !== undefined, { type: 'agree-sides', axis });
}

export function chooseChit(side: Side, chit: Chit): StarCommand {
  return (match) => unless(match.chits[side] !== undefined, { type: 'chit', side, chit });
}

export function reveal(secret: Secret): StarCommand {
  return (match) => {
    if (!match.chits.axis || !match.chits.allied) {
      throw new InputError('no-chit', 'Both players must first choose a chit.');
    }
    return unless(match.revealed.has(secret), { type: 'reveal', secret });
  };
}

/** Whether the chits were shown and that was undone, after which a player may have chosen knowing both. */
export function chitsTakenBack({ checked, state }: Replay<StarEvent, Match>): boolean {
  const shown = checked.filter(({ event }) => event.type === 'reveal' && event.secret === 'chits').length;
  return shown > (state.revealed.has('chits') ? 1 : 0);
}

/** Makes those of the board rolls that are not yet made. */
export function rollBoards(steps: readonly BoardRoll[], typed?: Roll): StarCommand {
  return (match, { seed }) =>
    steps
      .filter(({ id }) => !match.boards.has(id))
      .map((step) => {
        const roll = typed ?? rollDice(seed, ['board', step.id], 1);
        return { type: 'board', step: step.id, roll, outcome: boardOutcome(step, roll.total) };
      });
}

export function putLine(table: PurchaseTable, side: Side, line: Line): StarCommand {
  return (match) => {
    if (line.turn !== null && discountOf(table, line) === undefined) {
      const turns = table.reinforcements.map(({ turn }) => String(turn));
      throw new InputError(
        'bad-turn',
        `Reinforcements are infantry, and arrive on turn ${listText(turns, 'or')}.`,
      );
    }
    return unless(has(match.sheets[side].lines, line), { type: 'line', side, line });
  };
}

export function putObjective(side: Side, objective: Objective): StarCommand {
  return (match) =>
    unless(has(match.sheets[side].objectives, objective), { type: 'objective', side, objective });
}

export function strikeFromSheet(side: Side, id: string): StarCommand {
  return ({ sheets }) => {
    const listed = [...sheets[side].lines, ...sheets[side].objectives].some((item) => item.id === id);
    return unless(!listed, { type: 'strike', side, id });
  };
}

/** Changes some of a sheet's choices. A new nationality has other leaders, so the extra one is given up. */
export function choose(side: Side, change: Partial<Choices>): StarCommand {
  return ({ sheets }) => {
    const before = sheets[side].choices;
    const leader = (change.nation ?? before.nation) === before.nation ? before.leader : null;
    const choices = { ...before, leader, ...change };
    return unless(sameJson(before, choices), { type: 'choices', side, choices });
  };
}

export function putScore(table: VictoryTable, score: Score): StarCommand {
  return (match) => {
    // Refuses what could not be scored.
    scoreOf(table, score);
    return unless(has(match.scores, score), { type: 'score', score });
  };
}

export function strikeScore(id: string): StarCommand {
  return (match) => unless(!match.scores.some((score) => score.id === id), { type: 'strike-score', id });
}

export function setControl(objective: string, holder: Holder): StarCommand {
  return (match) => unless(match.control.get(objective) === holder, { type: 'control', objective, holder });
}

export function giveRerollChit(side: Side): StarCommand {
  return (match) => unless(match.rerollChit === side, { type: 'reroll-chit', side });
}
