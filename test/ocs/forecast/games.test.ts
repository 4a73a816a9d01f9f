// The expected values are counted from the transcribed figures as typed here, without the app's rules.
import { describe, expect, test } from 'vitest';
import { facesOf } from '../../../src/campaign/luck/faces.ts';
import { luckOf } from '../../../src/campaign/luck/steps.ts';
import { weatherLuck } from '../../../src/campaign/luck/weather.ts';
import { knownIn, planFor, rollerNamed } from '../../../src/campaign/forecast/plan.ts';
import { rollSlot } from '../../../src/campaign/steps/roll.ts';
import { closeTurn } from '../../../src/campaign/turn.ts';
import { overruleWeather } from '../../../src/campaign/weather/weather.ts';
import { alternativesTo } from '../../../src/campaign/forecast/what-if.ts';
import { typedFaces } from '../../../src/kernel/dice.ts';
import { sum } from '../../../src/kernel/lists.ts';
import { forecast } from '../../../src/ocs/forecast/forecast.ts';
import { forecastData } from '../../../src/ocs/forecast/plain.ts';
import { noForecastText } from '../../../src/ocs/forecast/step-words.ts';
import { sideNamed } from '../../../src/ocs/game.ts';
import { fullMaps } from '../../../src/ocs/maps.ts';
import { NO_FACTS } from '../../../src/ocs/situation.ts';
import { slot, table } from '../../campaign/play.ts';
import { beyondTheRhine, caseBlue, smolensk, thirdWinter } from '../../support/games.ts';
import { chances, expectCounted, near } from './support.ts';

const DIE = [1, 2, 3, 4, 5, 6];
const THROWS = DIE.flatMap((a) => DIE.map((b) => a + b));
const close = (value) => expect.closeTo(value, 10);
const added = (a, b) => a.flatMap((x) => b.map((y) => x + y));
/** A column with rows for 2-3, 4-5, 6-8, 9-10 and 11-12, over all 36 throws. */
const column = (...cells) => THROWS.map((roll) => cells[[3, 5, 8, 10, 12].findIndex((top) => roll <= top)]);
/** The share of all runs of these turns, each given as a letter for every face, that match. */
function share(turns, wanted) {
  const runs = turns.reduce((all, faces) => all.flatMap((run) => [...faces].map((face) => run + face)), ['']);
  return runs.filter((run) => wanted.test(run)).length / runs.length;
}

const premises = (game, side, first, last, more = {}) => ({
  side: sideNamed(game, side),
  first,
  last,
  maps: fullMaps(game),
  options: [],
  facts: NO_FACTS,
  ...more,
});
const ahead = (game, ...rest) => forecast(game, planFor(game, premises(game, ...rest)));
const from = ({ state, turn }, side, last) =>
  ahead(state.game, side, turn, last, {
    scenario: state.current.settings.scenario,
    options: state.current.settings.options,
    known: knownIn(state, sideNamed(state.game, side)),
  });
const ground = (play, id) => play.on(overruleWeather, [{ zones: ['map'], ground: id, flight: 'normal' }]);
const results = ({ extras }, id) =>
  Object.fromEntries(
    extras.find(({ step }) => step.id === id).results.map((one) => [one.text, [one.mean, one.chance]]),
  );

describe('Smolensk', () => {
  test('supply follows its period, and only flight is asked about', () => {
    const august = ahead(smolensk, 'axis', '1941-08-15', '1941-08-19');
    expectCounted(august.supply.distribution, added(column(3, 5, 7, 9, 11), column(1, 2, 3, 4, 5)));
    expect(august.weather.answers.map(({ either }) => either)).toEqual(near(1 / 6, 11 / 36));
  });

  test('a roll that is repeated until it happens counts only while it goes on', () => {
    const exits = results(ahead(smolensk, 'axis', '1941-08-15', '1941-08-22'), 'variable-exit');
    expect(exits['Remove 14 Mtr (all)']).toEqual(near(1 / 6 + 4 / 36, 1 / 6 + 4 / 36));
    expect(exits['Roll again next turn']).toEqual(near(4 / 6 + 16 / 36, 4 / 6));
  });
});

describe('Beyond the Rhine', () => {
  const game = beyondTheRhine;
  const [six, seven, eight] = [column(4, 5, 7, 7, 8), column(4, 5, 8, 8, 9), column(5, 6, 8, 9, 10)];
  const [nine, ten] = [column(5, 6, 9, 9, 10), column(6, 7, 10, 10, 11)];

  test('each Allied roll is mixed over the ground that shifts it', () => {
    // 1 Dec is Dry on 1-3, Mud (-2) on 4 and Snow (-1) on 5-6. The Americans stand at 10, the Commonwealth at 8.
    const day = ['1944-12-01', '1944-12-01'];
    expectCounted(
      ahead(game, 'allies', ...day).supply.distribution,
      [ten, ten, ten, eight, nine, nine].flat(),
    );
    const whose = rollerNamed(sideNamed(game, 'allies'), 'commonwealth');
    const [dry, mud, snow] = [column(3, 4, 4, 5, 5), column(2, 3, 3, 4, 4), column(2, 3, 4, 4, 5)];
    expectCounted(
      ahead(game, 'allies', ...day, { whose }).supply.distribution,
      [dry, dry, dry, mud, snow, snow].flat(),
    );
  });

  test('German supply is mixed over flight', () => {
    // September has No flight (+1) in 3 throws, Limited in 12 and Normal (-1) in 21, at status 9.
    const at = (roll) =>
      roll <= 3 ? column(9, 9, 10, 11, 11) : roll <= 6 ? column(8, 8, 9, 10, 10) : column(7, 7, 8, 9, 9);
    expectCounted(ahead(game, 'german', '1944-09-05', '1944-09-05').supply.distribution, THROWS.flatMap(at));
  });

  test('weather that is known picks the column, and luck is judged on the column that was read', () => {
    const play = ground(table({ game, first: '1944-10-15' }), 'mud');
    expectCounted(from(play, 'allies', play.turn).supply.distribution, seven);
    play.on(rollSlot, slot('allies', 'american-supply', 0, game), {
      'american-supply': [typedFaces([3, 4])],
    });
    ground(play, 'dry');
    const [american, commonwealth] = luckOf(play.state, sideNamed(game, 'allies'));
    expect(american.total).toMatchObject({ rolls: 1, actual: 8, mean: close(sum(seven) / 36) });
    expect(commonwealth.total.rolls).toBe(0);
    expectCounted(ahead(game, 'allies', '1944-09-08', '1944-09-08').supply.distribution, six);
  });

  test("a footnote's dates and its extra award count", () => {
    const mean = (turn, kind) =>
      ahead(game, 'allies', turn, turn).repls.kinds.find((one) => one.kind === kind).mean;
    // Pax: 1 in 11 throws, 2 in 14 and 3 in one. From November those 15 throws give one less.
    expect([mean('1944-10-29', 'pax'), mean('1944-11-01', 'pax')]).toEqual(near(42 / 36, 27 / 36));
    expect([mean('1944-12-29', 'bridge-check'), mean('1945-01-01', 'bridge-check')]).toEqual(
      near(1 / 36, 3 / 36),
    );
  });

  test('what-if offers the facts that move the chosen roll', () => {
    expect(
      alternativesTo(game, premises(game, 'allies', '1944-12-01', '1944-12-05')).map(({ name }) => name),
    ).toEqual([
      'One Antwerpen port',
      'Both Antwerpen ports',
      'Rotterdam port',
      'Amsterdam port',
      'Alpine Redoubt',
      'Both Antwerpen ports, Rotterdam port and Amsterdam port',
    ]);
  });
});

describe('The Third Winter', () => {
  const game = thirdWinter;
  const one = (forecast, question) => chances(forecast, question)[0];

  test('flight is mixed over the ground', () => {
    // January is Freeze on 1-5, with No flight in 10 throws, and Thaw on 6, with No flight always.
    const january = ahead(game, 'soviet', '1944-01-05', '1944-01-05');
    expect(one(january, 'No flight on 5 Jan')).toBeCloseTo((5 / 6) * (10 / 36) + 1 / 6, 10);
    expect(one(january, 'Limited flight on 5 Jan')).toBeCloseTo((5 / 6) * (20 / 36), 10);
  });

  test('the river is iced on the turn after three freezes in a row', () => {
    const turns = ['DDDDFF', 'DDDDFF', 'DDFFFF', 'DDFFFF', 'DDFFFF'];
    const november = ahead(game, 'soviet', '1943-11-08', '1943-11-26');
    expect(one(november, 'River ice by 26 Nov')).toBeCloseTo(share(turns, /FFF/), 10);
    expect(one(ahead(game, 'soviet', '1943-11-08', '1943-11-15'), 'River ice by 15 Nov')).toBe(0);
  });

  test("a campaign's run counts, and so does ice that is there", () => {
    const play = ground(ground(table({ game, first: '1943-12-01' }), 'freeze').on(closeTurn), 'freeze');
    expect(one(from(play, 'soviet', '1943-12-12'), 'River ice by 12 Dec')).toBeCloseTo(5 / 6, 10);
    const iced = from(
      table({ game, first: '1944-03-01', doneBefore: ['river-ice'] }),
      'soviet',
      '1944-03-12',
    );
    expect(one(iced, 'River ice by 12 Mar')).toBe(1);
    expect(one(iced, 'River ice on 12 Mar')).toBeCloseTo(1 - (4 / 6) ** 3, 10);
  });

  test('three muds end the game only in April', () => {
    const spring = ahead(game, 'soviet', '1944-03-26', '1944-04-15');
    expect(one(spring, 'April mud by 15 Apr')).toBeCloseTo(share(Array(5).fill('DDMMMM'), /MMM/), 10);
    expect(chances(ahead(game, 'soviet', '1944-03-01', '1944-03-29'), 'April mud by 29 Mar')).toBeUndefined();
  });

  test('Scorpion thaws once, and has its own supply', () => {
    const scorpion = ahead(game, 'axis', '1944-01-26', '1944-02-08', { scenario: '8' });
    const thaws = scorpion.weather.turns.map(({ zones }) => zones[0].ground.get('thaw') ?? 0);
    expect(thaws).toEqual(near(0, 0, 1 / 6, (5 / 6) * (2 / 6), (5 / 6) * (4 / 6) * (3 / 6)));
    expect(one(scorpion, 'Thaw within 5 turns')).toBeCloseTo(1 - (5 / 6) * (4 / 6) * (3 / 6), 10);
    expect(forecastData(scorpion).supply).toBeNull();
    expect(noForecastText(scorpion, 'supply')).toContain('not rolled in this scenario');
    const thawed = ground(table({ game, scenario: '8' }), 'thaw').on(closeTurn);
    expect(one(from(thawed, 'axis', '1944-02-19'), 'Thaw within 7 turns')).toBe(0);
  });

  test("Kirovograd's weather is fixed", () => {
    const fixed = ahead(game, 'axis', '1944-01-05', '1944-01-19', { scenario: '9' });
    expect([one(fixed, 'Limited flight on 19 Jan'), one(fixed, 'Thaw within 5 turns')]).toEqual([1, 0]);
  });

  test('supply has two destinations, and a special repl needs its call', () => {
    const two = ahead(game, 'axis', '1943-12-01', '1943-12-05');
    expect(forecastData(two).supply).toMatchObject({ mean: close(30) });
    expect(two.supply.destinations.map(({ mean }) => mean)).toEqual(near(10, 20));
    // The repl roll calls for it on 5 or more, which is 30 throws, and a 3 is the HQ.
    expect(results(two, 'special-repls').HQ).toEqual(near(10 / 36, 1 - (31 / 36) ** 2));
  });

  test('luck covers an extra roll', () => {
    const play = table({ game });
    play.on(rollSlot, slot('axis', 'panzer-losses', 0, game), { 'panzer-losses': [typedFaces([1, 2])] });
    const losses = luckOf(play.state, sideNamed(game, 'axis')).find(
      ({ step }) => step.id === 'panzer-losses',
    );
    expect(losses.parts[0]).toMatchObject({ name: 'None', actual: 1, mean: close(15 / 36) });
    expect(facesOf(play.state).counts).toEqual([1, 1, 0, 0, 0, 0]);
  });
});

describe('other shapes of game', () => {
  // The South reads the row of 12-19 October (Lt Mud on 5-6) while the North has 22-29 October (on 3-5, Mud on 6).
  const [main] = caseBlue.weather.tables;
  const row = (label) => main.rows.find((one) => one.label === label);
  const south = {
    ...main,
    id: 'weather-south',
    zone: 'south',
    rows: [{ ...row('Oct 12-19'), days: row('Oct 22-29').days }],
  };
  const split = { ...caseBlue, weather: { ...caseBlue.weather, tables: [main, south] } };
  const [day, mud] = ['1941-10-22', 'Lt Mud or Mud on 22 Oct'];

  test('zones with their own tables roll apart, or read one die', () => {
    expect(chances(ahead(split, 'axis', day, day), mud)).toEqual(near(4 / 6, 2 / 6, 1 - (2 / 6) * (4 / 6)));
    const options = ['one-weather-roll'];
    expect(chances(ahead(split, 'axis', day, day, { options }), mud)).toEqual(near(4 / 6, 2 / 6, 4 / 6));
    const play = table({ game: split, first: day, options });
    play.on(rollSlot, { zones: ['north'] }, { ground: [typedFaces([5])] });
    expect(chances(from(play, 'axis', day), mud)).toEqual([1, 1, 1]);
  });

  test('what is entered by hand has no odds, and nor has what it shifts', () => {
    const weather = { ...beyondTheRhine.weather, tables: [] };
    const game = { ...beyondTheRhine, weather, correctable: undefined };
    const byHand = ahead(game, 'allies', '1944-12-01', '1944-12-05');
    expect(forecastData(byHand)).toMatchObject({
      weather: null,
      supply: null,
      repls: { pax: { mean: close(54 / 36) } },
    });
    expect(noForecastText(byHand, 'supply')).toContain('entered by hand');
    expect(weatherLuck(table({ game }).state)).toBeUndefined();
  });
});

test.each(
  [smolensk, beyondTheRhine, thirdWinter].flatMap((game) =>
    game.sides.map((side) => [game.id, side.id, game]),
  ),
)('every distribution of a whole game sums to 1: %s, %s', (_, side, game) => {
  const { supply, repls, weather } = ahead(game, side, game.turns[0], game.turns.at(-1));
  const all = [
    ...[supply, ...repls.kinds].map(({ distribution }) => distribution),
    ...weather.turns.flatMap(({ zones }) => zones.flatMap(({ ground, flight }) => [ground, flight])),
  ];
  for (const distribution of all) expect(sum([...distribution.values()])).toBeCloseTo(1, 11);
});
