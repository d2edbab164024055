import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { judge, opening, rules, say } from './support.ts';

const LAND_UNITS = [
  'sword',
  'spear',
  'archer',
  'crossbow',
  'heavy_inf',
  'light_cav',
  'heavy_cav',
  'siege',
  'merc_archer',
];
const force = (units) =>
  fc.dictionary(
    fc.constantFrom(...units),
    fc.integer({ min: 1, max: 6 }).map((halves) => halves / 2),
    { minKeys: 1, maxKeys: 3 },
  );
const listed = (units) =>
  Object.entries(units)
    .map(([unit, count]) => `${count} ${unit}`)
    .join(', ');
const ask = (attack, defend, conditions = '') => rules.odds({ attack, defend, conditions });

/** Fights the order's first battle under each face of the weather die. */
function fought(position, text) {
  const { turn } = judge(text, position);
  const battles = [1, 2, 3, 4, 5, 6].map((face) => {
    const dice = scriptedDice([{ kind: 'weather', always: face }, { always: 1 }]);
    return rules.resolve(position, { france: turn }, dice).position.log.b1;
  });
  const mean = (of) => battles.reduce((sum, battle) => sum + of(battle), 0) / 6;
  return {
    win: mean(({ winner }) => winner === 'france'),
    attackerLosses: mean(({ attackerKilled }) => attackerKilled),
    defenderLosses: mean(({ defenderKilled }) => defenderKilled),
  };
}

const war = { base: 'empty', relations: { 'england-france': { state: 'war' } } };

test.each([
  ['picardy', 'normandy', [], ''],
  ['ile_de_france', 'normandy', ['castle'], 'river, castle'],
  ['channel', 'rouen', ['wooden_wall'], 'city 3, landing, wooden wall'],
  ['anjou', 'aquitaine', [], 'Aquitaine'],
])('the odds of an attack from %s on %s are what the resolver does', (from, place, buildings, conditions) => {
  const property = fc.property(force(LAND_UNITS), force(LAND_UNITS), (attack, defend) => {
    const position = rules.readPosition({
      ...war,
      nations: { france: { supply: 9, org: 1.05 } },
      spaces: { [place]: { buildings } },
      armies: { 'france-1': { at: from, units: attack }, 'england-1': { at: place, units: defend } },
    });
    const odds = ask(`${listed(attack)}, org 1.05`, listed(defend), conditions).value;
    expect(odds).toMatchObject(fought(position, `move army 1 to ${place}`));
  });
  fc.assert(property, { seed: 1200, numRuns: 15 });
});

test('the odds at sea are what the resolver does', () => {
  const fleet = force(['light_ship', 'heavy_ship']);
  const property = fc.property(fleet, fleet, (attack, defend) => {
    const spaces = { north_sea: { units: { france: attack } }, channel: { units: { england: defend } } };
    const position = rules.readPosition({ ...war, spaces });
    expect(ask(listed(attack), listed(defend)).value).toMatchObject(fought(position, 'sail from sea 3 to sea 4'));
  });
  fc.assert(property, { seed: 1200, numRuns: 15 });
});

test.each([
  'move army 2 to Brittany',
  'declare war on Flanders\nmove army 1 to Picardy -> Flanders',
  'declare war on Empire\nmove army 1 to Champagne -> Lorraine',
])('the forecast is exact where the defence is known: %s', (text) => {
  const [{ odds }] = rules.forecast(opening, 'france', judge(text).turn);
  expect(odds).toMatchObject(fought(opening, text));
});

test('rain, one face in six, is all that stops this cavalry', () => {
  expect(ask('2 heavy cav', '3 spear').value).toMatchObject({ win: 5 / 6, hold: 1 / 6, mutual: 0, undecided: 0 });
});

test.each([
  ['2 speer', '1 sword', '', 'Did you mean "spear"'],
  ['0.3 spear', '1 sword', '', 'multiple of 0.5'],
  ['', '1 sword', '', 'The attack has no units'],
  ['1 sword', '', '', 'nobody to fight'],
  ['1 sword', '1 sword', 'rivr', 'Did you mean "river"'],
])('a bad question is refused: %s against %s %s', (attack, defend, conditions, reason) => {
  expect(say(ask(attack, defend, conditions).error)).toContain(reason);
});
