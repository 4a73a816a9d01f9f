// Checks a campaign's witnessed dice, offline. It holds the signature code, so `loadAudit` loads it on demand.
import { sameJson } from '../../kernel/hash.ts';
import { History, saw, type Step } from '../../kernel/history.ts';
import { isKernelEvent } from '../../kernel/journal.ts';
import { groupBy } from '../../kernel/lists.ts';
import { lineageOf } from '../../kernel/relation.ts';
import { isSameServer, type Server, type SignedRoll } from '../../kernel/signed-roll.ts';
import { auditRolls, type RollFault } from '../../kernel/witnessed.ts';
import { declarationHash, diceFrom } from '../dice/keys.ts';
import type { CampaignEvent } from '../events.ts';
import type { CampaignReplay } from '../file.ts';
import { logOf, type Audit, type Finding, type LogLine, type LogTurn } from '../log.ts';
import type { StepEvent } from '../steps/slots.ts';
import { recordOf, recordsBefore, type Campaign, type TurnRecord } from '../state.ts';
import { diceOf, thrownBy } from '../steps/roll.ts';
import { throwsOf, type Throw } from '../dice/throws.ts';
import { foreseenIn } from './foreseen.ts';

const BEHIND = 'It was hidden, unless its player has yet to send it';

function faultText(fault: RollFault): string {
  if (fault.fault === 'missing') {
    const which =
      fault.from === fault.to ? `roll ${fault.from} was` : `rolls ${fault.from} to ${fault.to} were`;
    return `Server ${which} taken, and not recorded here. ${BEHIND}`;
  }
  const roll = `Server roll ${fault.roll.number}`;
  return {
    forged: `${roll} is forged: no accepted server signed it as it stands`,
    doubled: `${roll} repeats the number or the declaration of another`,
    unused: `${roll} was taken and not used. ${BEHIND}`,
  }[fault.fault];
}

/** A turn under each of the settings that it has had, as those decide whose dice a zone's weather reads. */
function recordsFor(campaign: Campaign, { turn, lines }: LogTurn): TurnRecord[] {
  const record = { ...(recordOf(campaign, turn) ?? campaign.current), turn };
  const changes = lines.flatMap(({ event }) =>
    event.type === 'settings' || event.type === 'setup' ? event : [],
  );
  const earlier = recordsBefore(campaign, record).at(-1)?.settings ?? {};
  return [{}, earlier, ...changes].map((change: Partial<TurnRecord['settings']>) => {
    const { maps = record.settings.maps, options = record.settings.options } = change;
    return { ...record, settings: { ...record.settings, maps, options } };
  });
}

/** The tap of the entry with this number. */
type StepAt = (n: number) => Step<CampaignEvent> | undefined;

/** This campaign's own choices of a server, or of none. A what-if also has those of its parent. */
const choicesIn = (whole: CampaignReplay): { n: number; server: Server | undefined }[] =>
  whole.checked.flatMap(({ n, event }) =>
    isKernelEvent(event) && event.type === 'witness' && event.lineage === lineageOf(whole)
      ? { n, server: event.server }
      : [],
  );

/** Whether a step should have had witnessed dice: `before` any were chosen, `due`, or `off` by a logged choice. */
function regimeOf(whole: CampaignReplay, stepAt: StepAt): (n: number) => 'before' | 'due' | 'off' {
  const choices = choicesIn(whole).flatMap(({ n, server }) => {
    const step = stepAt(n);
    return step ? { step, on: server !== undefined } : [];
  });
  return (n) => {
    const step = stepAt(n);
    if (!step || choices.every((one) => one.step !== step && saw(one.step, step))) return 'before';
    return choices.findLast((one) => saw(step, one.step))?.on === false ? 'off' : 'due';
  };
}

/** A rework keeps the dice that its step has thrown in that turn. */
function hasStrangeDice(event: LogLine['event'], lines: readonly LogLine[]): boolean {
  if (!('how' in event) || event.how !== 'reworked') return false;
  const nameOf = (one: StepEvent): string =>
    one.type === 'weather' ? '' : [one.step, one.side, one.nth].join();
  const thrown = lines.flatMap(({ event: other }) =>
    'how' in other && nameOf(other) === nameOf(event) ? thrownBy(other) : [],
  );
  return Object.values(diceOf(event))
    .flat()
    .some((kept) => !thrown.some((roll) => sameJson(roll, kept)));
}

export function auditOf(whole: CampaignReplay): Audit {
  const findings = new Map<number, Finding[]>();
  if (!whole.witnessing) return findings;
  const { accepted, rolls } = whole.witnessing;
  const add = (n: number, text: string, fault = false): unknown =>
    findings.set(n, [...(findings.get(n) ?? []), { text, fault }]);
  const isOwn = (roll: SignedRoll): boolean => accepted.some((server) => isSameServer(server, roll));
  const strays = rolls.filter((roll) => !isOwn(roll)).map((roll) => ({ fault: 'forged', roll }) as const);
  const keys = accepted.map(({ key }) => key);
  const faults = [...strays, ...auditRolls(rolls.filter(isOwn), keys, new Set())];
  const forged = new Set(faults.flatMap((one) => (one.fault === 'forged' ? one.roll : [])));
  const genuine = groupBy(
    rolls.filter((roll) => !forged.has(roll)),
    ({ hash }) => hash,
  );
  const { steps } = new History(whole.checked, '');
  const byPlace = new Map(steps.map((step) => [step.tap, step]));
  const stepAt: StepAt = (n) => byPlace.get(whole.checked[n - 1]?.tap ?? 0);
  const regime = regimeOf(whole, stepAt);
  const places = whole.checked.flatMap(({ n, event }) => {
    const step = stepAt(n);
    return step && isKernelEvent(event) && event.type === 'signed' ? { n, step, roll: event.roll } : [];
  });
  const isForeseen = foreseenIn(
    steps,
    places.filter(({ roll }) => !forged.has(roll)),
  );
  const early: { n: number; roll: SignedRoll }[] = [];
  const timely = new Set<string>();
  const played = new Set<string>();

  const signedFor = (turn: string, throws: readonly Throw[]): readonly SignedRoll[] =>
    (throws[0] && genuine.get(declarationHash(turn, throws[0][1]))) ?? [];
  const gives = ({ seed }: SignedRoll, turn: string, throws: readonly Throw[]): boolean =>
    throws.every(([roll, purpose, die]) =>
      sameJson(roll, diceFrom(seed, turn, purpose, roll.faces.length, die)),
    );

  for (const logged of logOf(whole)) {
    const { turn, lines } = logged;
    const records = recordsFor(whole.state, logged);
    for (const { n, event, rollNumber } of lines) {
      if (hasStrangeDice(event, lines) && regime(n) === 'due')
        add(n, 'Not witnessed: it is reworked with other dice than were rolled', true);
      if (rollNumber === undefined || !('turn' in event)) continue;
      const readings = records.map((record) => throwsOf(record, event));
      const drawn = readings.map((throws) => throws.filter(([roll]) => !roll.typed));
      const [match] = drawn.flatMap((throws) =>
        signedFor(turn, throws).filter((one) => gives(one, turn, throws)),
      );
      const [declared] = drawn.flatMap((throws) => signedFor(turn, throws));
      const when = regime(n);
      if (match) {
        played.add(match.hash);
        const step = stepAt(n);
        if (step && isForeseen(step, turn, match)) early.push({ n, roll: match });
        else timely.add(match.hash);
        add(n, `Witnessed: server roll ${match.number}`);
      } else if (when === 'due' && declared) {
        add(n, `Not witnessed: these are not the dice of server roll ${declared.number}`, true);
      } else if (when === 'due' && drawn[0]?.length)
        add(n, 'Not witnessed: the server signed no such roll', true);
      if (when === 'due' && drawn[0]?.length !== readings[0]?.length) add(n, 'Typed dice are not witnessed');
    }
  }

  for (const { n, roll } of early.filter((one) => !timely.has(one.roll.hash))) {
    add(
      n,
      `Server roll ${roll.number} was drawn before this turn began. Someone saw it ahead, unless their play has yet to be sent`,
      true,
    );
  }
  // A what-if has the rolls of its parent, and not all the steps that used them.
  const servers = choicesIn(whole).flatMap(({ server }) => server ?? []);
  const isDue = (roll: SignedRoll): boolean =>
    !played.has(roll.hash) && servers.some((one) => isSameServer(one, roll));
  for (const fault of faults) {
    if (fault.fault === 'unused' && !isDue(fault.roll)) continue;
    const place = places.find(({ roll }) =>
      'roll' in fault ? roll === fault.roll : roll.number === fault.to + 1,
    );
    if (place) add(place.n, faultText(fault), true);
  }
  return findings;
}
