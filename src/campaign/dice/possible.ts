// A stored roll that its table's dice cannot show would be read off the end of the table.
import type { Roll } from '../../kernel/dice.ts';
import { InputError } from '../../kernel/errors.ts';
import type { Hand } from '../../kernel/procedure.ts';
import type { Game } from '../../ocs/game.ts';
import type { Part } from '../../ocs/weather/weather.ts';
import type { CampaignEvent, EventOf } from '../events.ts';
import { isTableEvent, stepOf } from '../steps/slots.ts';

const canShow = ({ count, die }: Hand, { total }: Roll): boolean =>
  die ? die.includes(total) : total >= count && total <= count * 6;

function check(roll: Roll | null, hands: readonly Hand[]): void {
  if (!roll || hands.length === 0 || hands.some((hand) => canShow(hand, roll))) return;
  throw new InputError('bad-roll', `Its dice cannot show ${roll.total}.`);
}

/** How many dice each throw of the series' two main charts has, by chart and label. */
const CHART_DICE = new Map([
  ['combat surprise', 2],
  ['combat shift', 1],
  ['combat combat', 2],
  ['barrage barrage', 2],
  ['barrage step loss', 1],
]);

function checkChart({ chart, inputs, rolls }: EventOf<'chart'>): void {
  for (const { label, roll } of rolls) {
    const count = chart === 'dice' ? inputs['dice'] : CHART_DICE.get(`${chart} ${label}`);
    if (typeof count === 'number') check(roll, [{ count }]);
  }
}

export function checkDice(game: Game, event: CampaignEvent): void {
  if (event.type === 'chart') checkChart(event);
  if (isTableEvent(event)) check(event.roll, [stepOf(game, event).dice ?? []].flat());
  if (event.type !== 'weather') return;
  const hands = (part: Part): Hand[] => game.weather.tables.flatMap(({ dice }) => dice[part] ?? []);
  check(event.groundRoll, hands('ground'));
  check(event.flightRoll, hands('flight'));
}
