// Prints a side's tables in the style of a booklet, for the reader to read back.
import { monthOf, monthText } from '../../../src/ocs/calendar.ts';
import { daysIn } from '../../../src/ocs/corrections/apply-entry.ts';

export const filesOf = (game) => game.correctable.corrector().filesOf(game);

const list = (items) =>
  items.flatMap((item) => (typeof item === 'string' ? item : Object.values(item))).join(', ');

const KINDS = {
  remove: 'Remove',
  exchange: 'Exchange',
  'pool-add': 'Add to Emergency Reinforcements',
  'pool-release': 'If not already released from Emergency Reinforcements',
  convert: 'Convert into Repls',
  rebuild: 'Rebuild Allowed',
};

function lineOf(game, { kind, on, from, to, items, out, in: entering, place, spares, returns }) {
  const title = (id) => game.mapSets.find((set) => set.id === id);
  if (kind === 'reorganise') {
    const type = list(items).replace(' (all)', '');
    return `Reorganization. Remove: All Division ${type}s. The exceptions are ${spares.join(' and ')}. Then return one ${returns} from the dead pile.`;
  }
  if (kind === 'transfer') return `Transfer from ${title(from).title} to ${title(to).name}: ${list(items)}`;
  const sets = [on ?? []].flat().map((id) => title(id)?.name ?? 'Any');
  const site = place?.of ? `At any ${place.of} ${place.at.join(' or ')} in Trace Supply` : place;
  const heading = [sets.join(' or '), KINDS[kind] ?? site].filter(Boolean).join('—') || 'Reinforcements';
  if (entering && !out) return `${sets.join()}—Guards Exchange: ${list(entering)}`;
  return `${heading}: ${items ? list(items) : `${list(out)} becomes ${list(entering)}`}`;
}

export function printed(game, side) {
  const days = daysIn(filesOf(game), side).sort((a, b) => a.turn.localeCompare(b.turn));
  return days.flatMap(({ turn, day, entries }, i) => [
    ...(monthOf(turn) === monthOf(days[i - 1]?.turn ?? '') ? [] : [monthText(turn)]),
    `${day}—`,
    ...entries.map((entry) => lineOf(game, entry)),
  ]);
}

export const wrapped = (lines, width) =>
  lines.flatMap((line) => line.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g'))).join('\n');
