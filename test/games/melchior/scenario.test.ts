import { expect, test } from 'vitest';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { melchior } from '../../../src/games/melchior/index.ts';
import { simulate } from '../../../src/harness/simulation.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { shippedScenario } from '../../../src/rule-sets/scenarios.ts';
import { faultsOf } from '../../support/faults.ts';
import { rules } from './support.ts';

function loadEdited(edit) {
  const scenario = structuredClone(shippedScenario('melchior'));
  edit(scenario);
  return melchior.load(scenario, {});
}

test.each([
  [
    'map.spaces.anjou.adjacent[6]: a one-way border: anjou lists wales',
    ({ map }) => map.spaces.anjou.adjacent.push('wales'),
  ],
  [
    'map.spaces.thule: "thule" can\'t be reached from',
    ({ map }) => Object.assign(map.spaces, { thule: { ...map.spaces.wales, adjacent: [] } }),
  ],
  [
    'map.spaces.wales.adjacent[4]: "avalon" is not another space of the map',
    ({ map }) => map.spaces.wales.adjacent.push('avalon'),
  ],
  [
    'map.spaces.wales.terrain: unknown terrain "moor"',
    ({ map }) => Object.assign(map.spaces.wales, { terrain: 'moor' }),
  ],
  [
    'map.spaces.wales.city: york is not a city whose province is wales',
    ({ map }) => Object.assign(map.spaces.wales, { city: 'york' }),
  ],
  [
    'map.spaces.kattegat.number: channel has the number 4 too',
    ({ map }) => Object.assign(map.spaces.kattegat, { number: 4 }),
  ],
  ["map.rivers[0]: wales doesn't border anjou", ({ map }) => map.rivers.unshift(['wales', 'anjou'])],
  ['tables.aiArmy: unknown land unit "dragon"', ({ tables }) => tables.aiArmy.push('dragon')],
  ['tables.losses: ratioFrom must rise from row to row', ({ tables }) => tables.losses.reverse()],
  ['units.order: sword is missing from the order of losses', ({ units }) => units.order.shift()],
  [
    'opening.armies["france-1"].units: unknown unit "dragon"',
    ({ opening }) => Object.assign(opening.armies['france-1'].units, { dragon: 1 }),
  ],
])('%s', (fault, edit) => {
  expect(faultsOf(() => loadEdited(edit)).split('\n')).toEqual([expect.stringContaining(fault)]);
});

test.each([
  [{ nations: { france: { gold: 1 } } }, 'nations.france: Unrecognized key: "gold"'],
  [{ spaces: { avalon: {} } }, 'spaces.avalon: unknown space "avalon"'],
  [{ spaces: { channel: { owner: 'france' } } }, 'a sea zone has nothing but "units"'],
  [{ spaces: { anjou: { units: { france: { sword: 1 } } } } }, 'only cities have garrisons'],
  [{ armies: { 'france-1': { units: { sword: 0.3 } } } }, 'multiple of 0.5'],
  [{ armies: { 'france-2': { commander: 'philip' } } }, 'philip already leads france-1'],
  [{ armies: { 'france-1': { units: { merchant: 1 } } } }, 'an army holds only land units'],
  [{ armies: { 'france-7': { at: 'anjou', units: { sword: 1 } } } }, 'a slot from 1 to 6'],
  [{ nations: { france: { capital: 'Paris' } } }, 'an id has only lower-case letters'],
  [{ relations: { 'france-england': { state: 'war' } } }, 'in alphabetical order'],
])('the position %j is refused', (patch, fault) => {
  expect(faultsOf(() => rules.readPosition({ base: 'opening', ...patch })).split('\n')).toEqual([
    expect.stringContaining(fault),
  ]);
});

test("a moderator's own tactic and figures are played", () => {
  const own = loadEdited(({ tables }) => {
    tables.figures.crossingPct = -50;
    tables.tactics.wedge = { name: { en: 'Wedge', ru: 'Клин', ko: '쐐기' }, xp: 0, when: { cavalry: 'any' }, pct: 25 };
  });
  const position = own.readPosition({ base: 'opening' });
  const texts = ['Объявляю войну Англии', 'Изучаю клин', '1 армией атаковать Нормандию'];
  const { turn } = judgeLines(own, position, 'france', asLines(texts));
  // 13.5 x (100 +10 skill +15 combined +25 wedge -50 river)%
  expect(own.resolve(position, { france: turn }, scriptedDice([{ always: 1 }])).position.log.b1.attackerBp).toBe(13.5);
});

test('a captive leaves his army, and an army with no units ceases', () => {
  const patch = { commanders: { john: { captor: 'france' } }, armies: { 'england-2': { units: {} } } };
  const { armies } = rules.readPosition({ base: 'opening', ...patch });
  expect([armies['england-1'].commander, armies['england-2']]).toEqual([undefined, undefined]);
});

test('bots play out a world of two provinces, with no city and no sea', () => {
  const name = (en, ru) => ({ en, ru, ko: en });
  const province = (names, x, neighbour) => ({
    kind: 'province',
    name: names,
    lonLat: [x, 50],
    grid: [x, 50],
    terrain: 'plains',
    climate: 'cold',
    size: 30,
    adjacent: [neighbour],
  });
  const own = loadEdited((scenario) => {
    scenario.map = {
      name: name('The Vale', 'Долина'),
      startYear: 900,
      yearsPerTurn: 1,
      nations: {
        reds: { name: name('Reds', 'Красные'), home: 'west' },
        blues: { name: name('Blues', 'Синие'), home: 'east' },
      },
      spaces: { west: province(name('West', 'Запад'), 1, 'east'), east: province(name('East', 'Восток'), 2, 'west') },
    };
    scenario.opening = { spaces: { west: { owner: 'reds' }, east: { owner: 'blues' } } };
  });
  expect(simulate(own, { games: 1, seed: 'vale', rounds: 50 })).toMatchObject({ finished: 1, refused: 0 });
});
