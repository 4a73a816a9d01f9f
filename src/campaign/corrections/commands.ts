// Making a correction, seeing first what it would do, and taking one back.
import * as v from 'valibot';
import { InputError } from '../../kernel/errors.ts';
import { hashOf } from '../../kernel/hash.ts';
import { byId, unique } from '../../kernel/lists.ts';
import { issueText } from '../../kernel/issue-text.ts';
import { turnText, type Turn } from '../../ocs/calendar.ts';
import { editSchema, type Edit, type TableChange } from '../../ocs/corrections/edit.ts';
import type { Game } from '../../ocs/game.ts';
import { allSteps } from '../../ocs/steps/step.ts';
import type { EventOf } from '../events.ts';
import { isTableEvent } from '../steps/slots.ts';
import { onTurn, type Campaign, type CampaignCommand } from '../state.ts';
import { corrected, correctorOf, tablesOf } from './in-force.ts';
import { correctionTitle } from './words.ts';

export const MAX_WHY_LENGTH = 500;

export const MOST_CORRECTIONS = 200;

export interface Preview {
  /** The game as it would be. */
  readonly game: Game;
  /** Empty if the tables already say so. */
  readonly changed: readonly TableChange[];
}

const madeSoFar = ({ current }: Campaign): EventOf<'correction'>[] =>
  (current.corrections ?? []).map(({ event }) => event);

/** Throws if the game has lost something that the campaign's journal names. */
function checkStillPlayable({ game: before, records, current }: Campaign, game: Game): void {
  const ids = (one: Game): string[] => [
    `the id ${one.id}`,
    ...one.sides.flatMap(({ id, facts }) => [
      `the side ${id}`,
      ...facts.map((fact) => `the fact ${fact.id}`),
    ]),
    ...one.zones.map(({ id }) => `the zone ${id}`),
    ...one.mapSets.map(({ id }) => `the map set ${id}`),
  ];
  const events = records.flatMap((record) => record.events);
  const { scenario, last } = current.settings;
  const needed = [
    ...ids(before),
    ...(scenario === undefined ? [] : [`the scenario ${scenario}`]),
    ...[...records.map(({ turn }) => turn), last].map(turnText),
    ...events.filter(isTableEvent).map(({ side = '', step }) => `the roll ${side} ${step}`),
    ...events.flatMap((one) =>
      one.type === 'weather' ? [`the ground ${one.ground}`, `the flight ${one.flight}`] : [],
    ),
  ];
  const there = new Set([
    ...ids(game),
    ...game.scenarios.map(({ id }) => `the scenario ${id}`),
    ...game.turns.map(turnText),
    ...allSteps(game).map(({ side = '', id }) => `the roll ${side} ${id}`),
    ...game.weather.grounds.map(({ id }) => `the ground ${id}`),
    ...game.weather.flights.map(({ id }) => `the flight ${id}`),
  ]);
  const lost = needed.find((thing) => !there.has(thing));
  if (lost) throw new InputError('in-use', `This campaign uses ${lost}, so the game must keep it.`);
}

/** What edits would do to the tables in force, after those that are `pending`. It throws if the game's checks refuse them. */
export function previewOf(campaign: Campaign, edits: readonly Edit[], pending?: Game): Preview {
  const shape = v.safeParse(v.array(editSchema), edits);
  if (!shape.success) throw new InputError('bad-input', `This is no correction: ${issueText(shape.issues)}.`);
  const before = pending ?? corrected(campaign.game, madeSoFar(campaign)).game;
  const corrector = correctorOf(before);
  const game = corrector.edited(before, shape.output);
  if (game instanceof InputError) throw game;
  if (game === before) return { game, changed: [] };
  checkStillPlayable(campaign, game);
  return { game, changed: corrector.changes(before, game, shape.output) };
}

export interface Draft {
  readonly edits: readonly Edit[];
  readonly why?: string | undefined;
}

/** Makes several corrections as one tap. One that the tables already have is left out. */
export function correctAll(turn: Turn, drafts: readonly Draft[]): CampaignCommand {
  return onTurn(turn, (campaign) => {
    let pending: Game | undefined;
    const made = madeSoFar(campaign).map(({ id }) => id);
    return drafts.flatMap(({ edits, why = '' }) => {
      const { game, changed } = previewOf(campaign, edits, pending);
      pending = game;
      if (changed.length === 0) return [];
      if (why.length > MAX_WHY_LENGTH)
        throw new InputError('too-big', `A reason can have at most ${MAX_WHY_LENGTH} characters.`);
      if (made.length >= MOST_CORRECTIONS)
        throw new InputError('too-big', `A campaign can have at most ${MOST_CORRECTIONS} corrections.`);
      // The same edits are made again if another correction has overwritten them.
      let id = hashOf(edits).slice(0, 12);
      while (made.includes(id)) id = hashOf(id).slice(0, 12);
      made.push(id);
      return {
        type: 'correction' as const,
        turn,
        id,
        edits,
        changed,
        ...(why.trim() && { why: why.trim() }),
      };
    });
  });
}

/** Corrects the tables from the open turn on. Repeating it does nothing. */
export const correct = (turn: Turn, edits: readonly Edit[], why?: string): CampaignCommand =>
  correctAll(turn, [{ edits, why }]);

/** Takes a correction of any turn back, from the open turn on. Repeating it does nothing. */
export function retract(turn: Turn, id: string): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const all = madeSoFar(campaign);
    const event = byId(all, id);
    if (!event) return [];
    const { game, corrections } = corrected(
      campaign.game,
      all.filter((one) => one !== event),
    );
    const sound = campaign.current.corrections?.filter(({ fault }) => fault === undefined);
    const broken = corrections.find(
      (one) => one.fault !== undefined && sound?.some(({ event }) => event === one.event),
    );
    if (broken) {
      const later = correctionTitle(broken.event);
      throw new InputError('in-use', `A later correction rests on this one. Take that back first: ${later}.`);
    }
    checkStillPlayable(campaign, game);
    return [{ type: 'retraction', turn, id, tables: unique(tablesOf(event)), what: correctionTitle(event) }];
  });
}
