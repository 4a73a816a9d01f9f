// The vocabulary of a side that has written none: its items say which types and formations there are.
import { groupBy, unique } from '../../kernel/lists.ts';
import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';
import { ITEM, MEMBER, withTimes } from './notation.ts';
import { SIZES } from './vocabulary.ts';

type Clues = readonly (readonly [symbol: string, clue: RegExp])[];

const POINTS: Clues = [
  ['sp', /^SP$/], ['pax', /^Pax( Repl)?$/], ['eq', /^Eq( Repl)?$/], ['truck', /^Truck Point$/],
  ['wagon', /^Wagon Point$/], ['marker', /(Marker|Point|Repl)$/],
]; // prettier-ignore

/** The first that fits is the one. */
const GROUND: Clues = [
  ['hq', /\bHQ\b/], ['truck', /\bTruck\b/], ['railroad', /\bRR\b(?! Gun)/], ['rocket', /\b(Werfer|Rocket|Katyusha)\b/],
  ['artillery', /\b(Arty|Artillery|RR Gun)\b/], ['anti-tank', /\b(AT|PJ|TD)\b/], ['assault-gun', /\bAG\b/],
  ['flak', /\b(Flak|AA)\b/], ['recon', /\b(Aufk|Recon|Arm Car)\b/], ['motorcycle', /\b(MC|Krd)\b/],
  ['mechanised', /\b(PG|PzGr|Mech)\b/], ['armor', /\b(Pz|Panzer|Tk|Tank|Arm|Armor)\b/], ['cavalry', /\bCav/],
  ['engineer', /\b(Pio|Eng)/], ['machine-gun', /\bMG\b/], ['security', /\bSec\b/], ['mountain', /\bMtn\b/],
  ['airborne', /\b(Abn|Para|FJ)\b/], ['motorised', /\b(Mtr|Mtrd|Mot)\b/], ['infantry', /\b(Inf|Rifle|Militia)/],
]; // prettier-ignore

const symbolOf = (clues: Clues, type: string): string | undefined =>
  clues.find(([, clue]) => clue.test(type))?.[0];

const bySymbol = (clues: Clues, types: readonly string[]): Record<string, readonly string[]> =>
  Object.fromEntries(groupBy(unique(types), (type) => symbolOf(clues, type) ?? 'unknown'));

const hasSize = (name: string): boolean => name.split(' ').some((word) => SIZES.includes(word));

const isGround = (name: string): boolean => symbolOf(GROUND, name) !== undefined || hasSize(name);

/** `I/6 Pz Bn` and `F Truck` without their designations. A bare designation leaves nothing. */
const typeIn = (name: string): string => name.replace(/^(\S*\d\S*|[A-Z]|[IV]+)( |$)/, '');

export function guessVocabulary(side: Named & Provenance, items: readonly string[]): unknown {
  const [ground, aircraft, points, formations]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const item of items) {
    const [, times, values, head = '', list = ''] = ITEM.exec(withTimes(item)) ?? [];
    const named = list.split(', ').map((member) => typeIn(MEMBER.exec(member)?.[2] ?? ''));
    // Beside members with a size, one without is a designation: `15 Gd, 16 Gd Tank Bde`.
    const members = named.some(hasSize) ? named.filter(isGround) : named;
    const hasMembers = typeIn(head) !== head || named.some(hasSize);
    if (symbolOf(POINTS, head)) points.push(head);
    else if (!values && !isGround(head) && (['', 'reduced'].includes(list) || /^\D+\d\S*$/.test(head)))
      aircraft.push(head);
    else if (!times && !values && list && hasMembers) {
      formations.push(head);
      ground.push(typeIn(head), ...members.filter((type) => type && type !== 'all'));
    } else ground.push(typeIn(head) || head);
  }
  return {
    source: side.source,
    confidence: side.confidence,
    nations: [{ id: side.id, name: side.name }],
    ground: bySymbol(
      GROUND,
      ground.filter((type) => !aircraft.includes(type) && !points.includes(type)),
    ),
    aircraft: unique(aircraft),
    points: bySymbol(POINTS, points),
    formations: unique(formations),
  };
}
