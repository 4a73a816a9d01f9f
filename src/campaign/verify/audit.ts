// Checks a campaign's witnessed dice, offline. It holds the signature code, so `loadAudit` loads it on demand.
import { sameJson } from '../../kernel/hash.ts';
import { History, saw, type Step } from '../../kernel/history.ts';
import { isKernelEvent } from '../../kernel/journal.ts';
import { groupBy } from '../../kernel/lists.ts';
import { lineageOf } from '../../kernel/relation.ts';
import { isSameServer, type SignedRoll } from '../../kernel/signed-roll.ts';
import { auditRolls, type RollFault } from '../../kernel/witnessed.ts';
import { declarationHash, diceFrom } from '../dice.ts';
import type { CampaignEvent } from '../events.ts';
import type { CampaignReplay } from '../file.ts';
import { logOf, type Audit, type Finding, type LogTurn } from '../log.ts';
import { recordOf, recordsBefore, type Campaign, type TurnRecord } from '../state.ts';
import { throwsOf, type Throw } from '../throws.ts';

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

/** Whether a step should have had witnessed dice: `before` any were chosen, `due`, or `off` by a logged choice. */
function regimeOf(whole: CampaignReplay): (n: number) => 'before' | 'due' | 'off' {
  const steps = new Map(new History(whole.checked, '').steps.map((step) => [step.tap, step]));
  const choices = whole.checked.flatMap(({ tap, event }) => {
    const step = steps.get(tap);
    const own = isKernelEvent(event) && event.type === 'witness' && event.lineage === lineageOf(whole);
    return step && own ? { step, on: event.server !== undefined } : [];
  });
  return (n) => {
    const step: Step<CampaignEvent> | undefined = steps.get(whole.checked[n - 1]?.tap ?? 0);
    if (!step || choices.every((one) => one.step !== step && saw(one.step, step))) return 'before';
    return choices.findLast((one) => saw(step, one.step))?.on === false ? 'off' : 'due';
  };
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
  const regime = regimeOf(whole);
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
        add(n, `Witnessed: server roll ${match.number}`);
      } else if (when === 'due' && declared) {
        add(n, `Not witnessed: these are not the dice of server roll ${declared.number}`, true);
      } else if (when === 'due' && drawn[0]?.length)
        add(n, 'Not witnessed: the server signed no such roll', true);
      if (when === 'due' && drawn[0]?.length !== readings[0]?.length) add(n, 'Typed dice are not witnessed');
    }
  }

  const places = whole.checked.flatMap(({ n, event }) =>
    isKernelEvent(event) && event.type === 'signed' ? { n, roll: event.roll } : [],
  );
  // A what-if has the rolls of its parent, and not all the steps that used them.
  const servers = whole.checked.flatMap(({ event }) =>
    isKernelEvent(event) && event.type === 'witness' && event.lineage === lineageOf(whole)
      ? (event.server ?? [])
      : [],
  );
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
