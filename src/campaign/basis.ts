// What each type of event rests on, which decides what becomes of it when several seats have played at once.
import type { Basis, Versions } from '../kernel/journal.ts';
import { unique } from '../kernel/lists.ts';
import { turnAfter } from '../ocs/calendar.ts';
import { tableOf, type Edit } from '../ocs/corrections/edit.ts';
import type { Game } from '../ocs/game.ts';
import { allSteps, needsWeather } from '../ocs/steps/step.ts';
import { tablesOf, type CorrectionEvent } from './corrections/in-force.ts';
import type { CampaignEvent, EventOf, TableEvent } from './events.ts';

interface Behaviour extends Basis<CampaignEvent> {
  /** It goes into the turn that it names, though that is closed. Any other event needs its turn to be open. */
  readonly holds?: boolean;
}

/** A note that was edited from `seen` to `ours`, while someone else made it `theirs`. Neither's words are lost. */
export function mergedNote(seen: string, ours: string, theirs: string): string {
  if (theirs === seen || theirs === ours) return ours;
  const added = (ours.startsWith(seen) ? ours.slice(seen.length) : ours).trim();
  return `\n${theirs}`.endsWith(`\n${added}`) ? theirs : `${theirs}\n${added}`.trim();
}

function note(event: EventOf<'note'>): Behaviour {
  const part = `note:${event.turn}`;
  const join = (versions: Versions<CampaignEvent>): CampaignEvent => {
    const [seen = '', now = ''] = versions(part).map((one) => (one?.type === 'note' ? one.text : ''));
    return { ...event, text: mergedNote(seen, event.text, now) };
  };
  return { holds: true, settles: [part], join };
}

/** Two losses are two: steps off one counter add up, and an id that two copies gave out is told apart. */
function joinLoss(event: EventOf<'forces'>, versions: Versions<CampaignEvent>): CampaignEvent | undefined {
  const pieces = event.pieces.flatMap((piece) => {
    const both = versions(piece.id);
    const [seen, now] = both.map((one) =>
      one?.type === 'forces' ? one.pieces.find(({ id }) => id.replace(/\++$/, '') === piece.id) : undefined,
    );
    if (both[0] === both[1]) return piece;
    if (!seen) return now ? { ...piece, id: `${now.id}+` } : piece;
    const losses = both.every((one) => one?.type === 'forces' && one.act === 'loss');
    if (!losses || !now?.reduced || !piece.reduced) return [];
    return { ...piece, id: now.id, steps: (piece.steps ?? 1) + (now.steps ?? 1) - (seen.steps ?? 1) };
  });
  return pieces.length === event.pieces.length ? { ...event, pieces } : undefined;
}

function forces(event: EventOf<'forces'>, game: Game): Behaviour {
  const { side = game.sides[0].id, act, order, pieces, points = {} } = event;
  const part = (id: string): string => `forces:${side}:${id}`;
  return {
    holds: order === undefined,
    settles: [...pieces.map(({ id }) => id), ...Object.keys(points)].map(part),
    join: (versions) => (act === 'loss' ? joinLoss(event, (id) => versions(part(id))) : undefined),
  };
}

/** A part for each field that an event changes, and for each key of those that are `keyed`. */
const fieldsOf = (owner: string, event: object, keyed: readonly string[] = []): string[] =>
  Object.entries(event).flatMap(([field, value]) => {
    if (['type', 'turn', 'side'].includes(field)) return [];
    const part = `${owner}:${field}`;
    return keyed.includes(field) ? Object.keys(value as object).map((key) => `${part}:${key}`) : part;
  });

const SETTINGS = ['settings:maps', 'settings:options'];

const skies = (turn: string | undefined, zones: readonly string[]): string[] =>
  zones.map((zone) => `weather:${turn ?? ''}:${zone}`);

function table({ turn, side, step: id, nth, how }: TableEvent, game: Game): Behaviour {
  const step = allSteps(game).find((one) => one.id === id && one.side === side);
  const part = (name: string, n: number): string => `step:${turn}:${side ?? ''}:${name}:${n}`;
  const after = step?.when.after?.step;
  const zones = step && needsWeather(step) ? game.zones.map((zone) => zone.id) : [];
  const earlier = after === undefined ? [] : [part(after, 0), part(after, 1)];
  const reads = [
    ...SETTINGS,
    `table:${side ? `${side}/` : ''}${id}`,
    `facts:${side ?? ''}`,
    ...skies(turn, zones),
    ...earlier,
  ];
  return { settles: [part(id, nth)], once: how === 'rolled', reads: how === 'overruled' ? [] : reads };
}

/** The one thing that an edit sets, so that two players who set it differently clash. */
function placeOf(edit: Edit): string {
  if (edit.op === 'entry' || edit.op === 'scenario') return `${tableOf(edit)}:${edit.op}:${edit.id}`;
  const grid = `${edit.table}:${'part' in edit ? (edit.part ?? '') : ''}:${edit.op}`;
  if (edit.op === 'cell') return `${grid}:${edit.row}:${edit.column}`;
  if (edit.op === 'row') return `${grid}:${edit.row}`;
  return edit.op === 'field' ? `${grid}:${edit.key}` : grid;
}

const correction = (event: CorrectionEvent): Behaviour => ({
  settles: [
    `correction:${event.id}`,
    ...(event.type === 'correction' ? unique(event.edits.map(placeOf)) : []),
  ],
  touches: tablesOf(event).map((name) => `table:${name.replace(/^weather-.*/, 'weather')}`),
});

/** Two changes of a count are two, but each needs the count to be there, and it starts from one figure. */
function tracker(event: EventOf<'tracker'>): Behaviour {
  const part = `tracker:${event.name.toLowerCase()}`;
  if (event.act === 'drop') return { holds: true, touches: [part] };
  const join = (versions: Versions<CampaignEvent>): CampaignEvent | undefined => {
    const [, now] = versions(part);
    const last = now?.type === 'tracker' ? now : undefined;
    const fits =
      event.act === 'add'
        ? last && (last.act === 'start' || last.turn > event.turn)
        : last?.act !== 'start' || last.value === event.value;
    return fits ? event : undefined;
  };
  return { holds: true, [event.act === 'add' ? 'reads' : 'settles']: [part], join };
}

/** What is used cannot also be given up for Pax. */
function allowance({ side, name, month, pax }: EventOf<'allowance'>): Behaviour {
  const part = (what: string): string[] => [`allowance:${side}:${name}:${month}:${what}`];
  return pax === undefined
    ? { holds: true, reads: part('rest'), touches: part('used') }
    : { holds: true, settles: part('rest'), reads: part('used') };
}

const BEHAVIOURS: { [Type in CampaignEvent['type']]: (event: EventOf<Type>, game: Game) => Behaviour } = {
  setup: () => ({}),
  settings: (event) => ({ settles: fieldsOf('settings', event) }),
  facts: (event) => ({
    settles: fieldsOf(`facts:${event.side}`, event, ['facts', 'rail', 'shifts']),
    touches: [`facts:${event.side}`],
  }),
  weather: ({ turn, zones, how }, game) => ({
    settles: skies(turn, zones),
    once: how === 'rolled',
    reads: [...SETTINGS, 'table:weather', ...skies(turnAfter(game, turn, -1), zones)],
  }),
  'one-time': ({ turn, zone, rule }) => ({
    settles: [`${rule}:${turn}:${zone}`],
    reads: skies(turn, [zone]),
  }),
  supply: table,
  repls: table,
  extra: table,
  order: ({ turn, order }) => ({ settles: [`order:${turn}:${order}`] }),
  initiative: ({ turn }) => ({ holds: true, settles: [`initiative:${turn}`], once: true }),
  tracker,
  reminder: () => ({ holds: true }),
  allowance,
  tick: () => ({ holds: true }),
  phase: () => ({ holds: true }),
  chart: () => ({ holds: true }),
  spend: () => ({ holds: true }),
  note,
  forces,
  correction,
  retraction: correction,
  close: ({ turn }) => ({ settles: [`close:${turn}`], once: true, reads: [`turn:${turn}`] }),
};

export const behaviourOf = (game: Game, event: CampaignEvent): Behaviour =>
  (BEHAVIOURS[event.type] as (event: CampaignEvent, game: Game) => Behaviour)(event, game);

/** An event that does not hold also rests on its turn's being open, and is part of what ends with that turn. */
export function basisOf(game: Game, event: CampaignEvent): Basis<CampaignEvent> {
  const own = behaviourOf(game, event);
  if (own.holds) return own;
  const { reads = [], touches = [] } = own;
  const ends = [event.turn, turnAfter(game, event.turn, -1) ?? ''].map((turn) => `close:${turn}`);
  return { ...own, reads: [...reads, ...ends], touches: [...touches, `turn:${event.turn}`] };
}
