import type { Distribution } from '../../kernel/distribution.ts';
import type { Grid } from '../../kernel/explain.ts';
import { everyOutcome } from '../../kernel/outcomes.ts';
import { listText, plural, signed } from '../../kernel/text.ts';
import { supplyText } from '../combat/unit-words.ts';
import { answersText, type Answers } from './fields.ts';
import { costRow, gridOf } from './roll-table.ts';
import { chancesBy, chanceWhere, type Chance, type Chart, type Sheet, type Verdict } from './sheet.ts';
import {
  facilityDamage,
  rollSimple,
  rollTable,
  shareOf,
  simpleColumn,
  simpleModifier,
  type Effect,
  type SimpleChart,
  type SimpleResult,
} from './simple.ts';

/** How one kind of effect reads in one situation. */
interface Reader {
  /** An entry of the table in a few words. */
  readonly label: (code: string) => string;
  readonly sentences: (result: SimpleResult) => string[];
  readonly key: (outcomes: Distribution<SimpleResult>) => Chance[];
  readonly details: string[];
  readonly aftermath?: (result: SimpleResult) => Pick<Verdict, 'summary' | 'hurts'>;
  /** The chances that the key leaves out, when they are not simply one for each label. */
  readonly more?: (outcomes: Distribution<SimpleResult>) => Chance[];
}

type EffectOf<Kind> = Extract<Effect, { kind: Kind }>;

function wordsReader({ results, second }: EffectOf<'words'>): Reader {
  const label = (code: string): string => results[code] ?? code;
  const chance = second?.chance;
  return {
    label,
    sentences: (result) => (result.second ? [`${result.second.code}.`] : []),
    key: (outcomes) => chancesBy(outcomes, ({ code }) => label(code)),
    details: [],
    aftermath: (result) =>
      chance && result.second?.cell.row === chance.faces
        ? { summary: `${label(result.code)}, ${chance.name}`, hurts: ['attacker', 'defender'] }
        : {},
    more: (outcomes) =>
      chance
        ? second.after.map((code) =>
            chanceWhere(
              outcomes,
              `${label(code)}, ${chance.name}`,
              (result) => result.code === code && result.second?.cell.row === chance.faces,
            ),
          )
        : [],
  };
}

function shareReader(effect: EffectOf<'share'>, answers: Answers, column: number, perSp: number): Reader {
  const tokens = answers.number('sp') * perSp + answers.number('t');
  const points = answers.number('points');
  const amount = (somePoints: number, someTokens: number): string =>
    listText([
      ...(somePoints > 0 ? [plural(somePoints, 'point')] : []),
      ...(someTokens > 0 ? [supplyText(someTokens, perSp)] : []),
    ]);
  const taken = (code: string): string => amount(shareOf(points, code), shareOf(tokens, code)) || 'Nothing';
  return {
    label: (code) => `${taken(code)} ${effect.taken} (${code})`,
    sentences({ code }) {
      const rest = amount(points - shareOf(points, code), tokens - shareOf(tokens, code));
      return rest ? [`The rest, ${rest}, ${effect.rest[column] ?? ''}.`] : [];
    },
    key: (outcomes) => chancesBy(outcomes, ({ code }) => `${taken(code)} ${effect.taken}`),
    details: [`${amount(points, tokens) || 'Nothing'} at stake.`],
    more: () => [],
  };
}

function facilityReader(effect: EffectOf<'facility'>, answers: Answers, column: number): Reader {
  const target = answers.choice('target');
  const label = (code: string): string => {
    const { hits, trainbusting, aircraftOn } = facilityDamage(code);
    const damage = {
      rail: [trainbusting && 'Trainbusting succeeds'],
      port: [hits > 0 && `${plural(hits, 'hit')} on the port`],
      base: [
        hits > 0 && `${plural(hits, 'level')} lost`,
        aircraftOn && `${hits > 0 ? 'a' : 'A'}ircraft hit on ${aircraftOn}+`,
      ],
    }[target];
    return (damage ?? []).filter(Boolean).join(', ') || 'No effect';
  };
  const limit = {
    port: `A port takes ${effect.maxPortHits} hits at most.`,
    base: `An air base never falls below level ${effect.lowestBaseLevel}.`,
  }[target];
  return {
    label,
    sentences: ({ code, aircraftHit }) => [
      ...(limit && facilityDamage(code).hits > 0 ? [limit] : []),
      ...aircraftHit.map((hit, i) => `Aircraft ${i + 1} ${hit ? 'loses a step' : 'is unharmed'}.`),
    ],
    key: (outcomes) => [
      chanceWhere(outcomes, 'Some effect', ({ code }) => label(code) !== label('-')),
      chanceWhere(outcomes, 'No effect', ({ code }) => label(code) === label('-')),
    ],
    details: [
      answers.choice('firer') === 'artillery' ? `Costs ${effect.costs[column] ?? 0}T.` : 'Costs no supply.',
    ],
  };
}

export const simpleGrid = (chart: SimpleChart): Grid =>
  gridOf(chart, chart.effect.kind === 'facility' ? [costRow(chart.effect.costs, 'effect')] : []);

function simpleSheet(chart: SimpleChart, answers: Answers, tokensPerSp: number): Sheet {
  const { effect } = chart;
  const index = simpleColumn(chart, answers);
  const column = chart.columnBy === undefined ? undefined : chart.columns[index];
  const reader =
    effect.kind === 'words'
      ? wordsReader(effect)
      : effect.kind === 'share'
        ? shareReader(effect, answers, index, tokensPerSp)
        : facilityReader(effect, answers, index);
  const { value, steps } = simpleModifier(answers);
  const outcomes = everyOutcome(() => rollTable(chart, answers));
  const chances = reader.more?.(outcomes) ?? chancesBy(outcomes, ({ code }) => reader.label(code));
  const roll = `${chart.dice}d6${value === 0 ? '' : ` ${signed(value)}`}`;
  return {
    title: chart.title,
    situation: answersText(answers),
    headline: roll,
    details: [...(column ? [`Column: ${column}`] : []), ...reader.details],
    ...(effect.kind === 'facility' &&
      answers.choice('firer') === 'artillery' && { costs: { attacker: effect.costs[index] } }),
    key: reader.key(outcomes),
    lists: chances.length > 0 ? [{ title: 'More chances', chances }] : [],
    working: steps.map((step) => ({ label: step.subject ?? '', value: signed(Number(step.value)) })),
    doubts: chart.unconfirmed ? [chart.unconfirmed] : [],
    tables: [{ id: chart.id, grid: simpleGrid(chart), column }],
    *procedure() {
      const result = yield* rollSimple(chart, answers);
      return {
        headline: reader.label(result.code),
        ...reader.aftermath?.(result),
        sentences: reader.sentences(result),
        working: [{ label: `${roll} = ${result.modifiedRoll}`, value: result.code }],
        cells: [result.cell],
      };
    },
  };
}

export function simpleChart(chart: SimpleChart, tokensPerSp: number): Chart {
  const { id, title, rule, use, fields } = chart;
  return { id, name: title, rule, use, fields, sheet: (answers) => simpleSheet(chart, answers, tokensPerSp) };
}
