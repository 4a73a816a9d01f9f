import { rollDice, type Roll } from '../../../kernel/dice.ts';
import { InputError } from '../../../kernel/errors.ts';
import { sameJson } from '../../../kernel/hash.ts';
import type { Command } from '../../../kernel/replay.ts';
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
import { whyImpossible } from './impossible.ts';
import type { Match } from './match.ts';
import { discountOf } from './purchase.ts';
import { isOver } from './secrets.ts';
import { boardOutcome, contestResult, playersBySide } from './setup.ts';
import type { BoardRoll, PurchaseTable, Tables } from './tables.ts';
import { scoreOf } from './victory.ts';

export type StarCommand = Command<StarEvent, Match>;

const unless = (done: boolean, event: StarEvent): StarEvent[] => (done ? [] : [event]);
const has = (items: readonly unknown[], item: unknown): boolean =>
  items.some((other) => sameJson(other, item));

function checkInPlay(match: Match): void {
  if (isOver(match)) throw new InputError('match-over', 'The game is over, so this cannot be changed.');
}

function checkUnannounced(match: Match): void {
  if (match.revealed.has('objectives'))
    throw new InputError('announced', 'The objectives are announced, so they cannot be changed.');
}

/** All of the terms but the names, on which no figure depends. */
const stakes = (terms?: Terms): unknown => ({
  ...terms,
  players: terms?.players.map(({ rating }) => rating),
});

export function setTerms(terms: Terms): StarCommand {
  return (match) => {
    if (terms.players[0].name === terms.players[1].name) {
      throw new InputError('bad-name', 'Give the two players different names.');
    }
    if (!sameJson(stakes(match.terms), stakes(terms))) checkInPlay(match);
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
    checkInPlay(match);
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
  return (match) => {
    checkInPlay(match);
    checkUnannounced(match);
    return unless(has(match.sheets[side].objectives, objective), { type: 'objective', side, objective });
  };
}

export function strikeFromSheet(side: Side, id: string): StarCommand {
  return (match) => {
    const { lines, objectives } = match.sheets[side];
    checkInPlay(match);
    if (objectives.some((item) => item.id === id)) checkUnannounced(match);
    const listed = [...lines, ...objectives].some((item) => item.id === id);
    return unless(!listed, { type: 'strike', side, id });
  };
}

/** Changes some of a sheet's choices. A new nationality has other leaders, so the extra one is given up. */
export function choose(side: Side, change: Partial<Choices>): StarCommand {
  return (match) => {
    checkInPlay(match);
    const before = match.sheets[side].choices;
    const leader = (change.nation ?? before.nation) === before.nation ? before.leader : null;
    const choices = { ...before, leader, ...change };
    return unless(sameJson(before, choices), { type: 'choices', side, choices });
  };
}

export function putScore(tables: Tables, score: Score): StarCommand {
  return (match) => {
    // Refuses what could not be scored.
    scoreOf(tables.victory, score);
    const reason = whyImpossible(tables, match, score);
    if (reason) throw new InputError('bad-score', reason);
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
