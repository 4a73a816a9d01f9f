// What the set-up screen holds until the campaign is started.
import * as v from 'valibot';
import type { Setup } from '../../../campaign/setup.ts';
import { NO_FACTS, type SideFacts } from '../../../campaign/state.ts';
import { game } from '../../../data/game.table.ts';
import { COVERAGES, fullMaps } from '../../../ocs/maps.ts';
import { OPTIONS } from '../../../ocs/situation.ts';

export interface SetupForm extends Required<Omit<Setup, 'sides'>> {
  readonly facts: SideFacts;
  readonly seed: string;
}

export const FULL_GAME: SetupForm = {
  name: '',
  first: game.turns[0] ?? '',
  last: game.turns.at(-1) ?? '',
  maps: fullMaps(game),
  options: [],
  arrivalsOnMap: false,
  doneBefore: [],
  extras: [],
  facts: NO_FACTS,
  seed: '',
};

const turn = v.picklist(game.turns);
const mapSet = v.picklist(game.mapSets.map(({ id }) => id));
const ids = v.array(v.string());

export const setupForm: v.GenericSchema<SetupForm> = v.object({
  name: v.string(),
  first: turn,
  last: turn,
  maps: v.record(mapSet, v.picklist(COVERAGES)),
  options: v.array(v.picklist(OPTIONS)),
  arrivalsOnMap: v.boolean(),
  doneBefore: ids,
  extras: ids,
  facts: v.object({
    focus: v.optional(mapSet),
    facts: ids,
    status: v.optional(v.number()),
    rail: v.record(mapSet, v.number()),
  }),
  seed: v.string(),
});
