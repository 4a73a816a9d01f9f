import type { Roll } from '../../../kernel/dice.ts';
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

/** One side's purchase record. */
export interface Sheet {
  lines: Line[];
  objectives: Objective[];
  choices: Choices;
}

/** All that a match's events say, secrets included. */
export interface Match {
  terms?: Terms;
  /** Each player's rolls, ties included. */
  contests: Record<ContestId, [Roll[], Roll[]]>;
  agreedAxis?: Seat;
  chits: Partial<Record<Side, Chit>>;
  revealed: Set<Secret>;
  boards: Map<string, { roll: Roll; outcome: string }>;
  sheets: Record<Side, Sheet>;
  scores: Score[];
  /** By the id of the objective. */
  control: Map<string, Holder>;
  /** Who was last given the reroll chit. */
  rerollChit?: Side;
}

function blankSheet(): Sheet {
  return {
    lines: [],
    objectives: [],
    choices: {
      nation: 'other',
      leader: null,
      sanSteps: 0,
      baseElr: null,
      squads: 'first-line',
      facingAfvs: false,
      fortifyWithPoints: false,
    },
  };
}

/** Replaces the item of the same id in its place, or adds it at the end. */
function put<T extends { id: string }>(items: T[], item: T): void {
  const at = items.findIndex(({ id }) => id === item.id);
  items[at < 0 ? items.length : at] = item;
}

function strike(items: { id: string }[], id: string): void {
  const at = items.findIndex((item) => item.id === id);
  if (at >= 0) items.splice(at, 1);
}

function apply(match: Match, event: StarEvent): void {
  switch (event.type) {
    case 'terms':
      match.terms = event.terms;
      break;
    case 'contest':
      match.contests[event.contest][event.seat].push(event.roll);
      break;
    case 'agree-sides':
      match.agreedAxis = event.axis;
      break;
    case 'chit':
      match.chits[event.side] = event.chit;
      break;
    case 'reveal':
      match.revealed.add(event.secret);
      if (event.secret === 'sheets') match.revealed.add('objectives');
      break;
    case 'board':
      match.boards.set(event.step, { roll: event.roll, outcome: event.outcome });
      break;
    case 'line':
      put(match.sheets[event.side].lines, event.line);
      break;
    case 'objective':
      put(match.sheets[event.side].objectives, event.objective);
      break;
    case 'strike':
      strike(match.sheets[event.side].lines, event.id);
      strike(match.sheets[event.side].objectives, event.id);
      break;
    case 'choices':
      match.sheets[event.side].choices = event.choices;
      break;
    case 'score':
      put(match.scores, event.score);
      break;
    case 'strike-score':
      strike(match.scores, event.id);
      break;
    case 'control':
      match.control.set(event.objective, event.holder);
      break;
    case 'reroll-chit':
      match.rerollChit = event.side;
  }
}

export function foldMatch(events: readonly StarEvent[]): Match {
  const match: Match = {
    contests: { sides: [[], []], edge: [[], []], first: [[], []] },
    chits: {},
    revealed: new Set(),
    boards: new Map(),
    sheets: { axis: blankSheet(), allied: blankSheet() },
    scores: [],
    control: new Map(),
  };
  for (const event of events) apply(match, event);
  return match;
}
