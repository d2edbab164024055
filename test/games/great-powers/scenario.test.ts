import { describe, expect, test } from 'vitest';
import { findRuleSet, scenarioFor } from '../../../src/rule-sets/registry.ts';
import { faultsOf } from '../../support/faults.ts';
import { positionWith, rules } from './support.ts';

function loadEdited(edit, options = {}) {
  const scenario = structuredClone(scenarioFor('great-powers'));
  edit(scenario);
  return findRuleSet('great-powers').load(scenario, options);
}

describe("a moderator's scenario", () => {
  test.each([
    [({ map }) => map.spaces[0].adjacent.push('syria'), "syria doesn't list latium in return"],
    [
      ({ map }) => map.spaces[0].adjacent.push('atlantis'),
      'map.spaces[0].adjacent[5]: "atlantis" is not another space',
    ],
    [({ map }) => map.spaces.push({ ...map.spaces[0], id: 'thule', adjacent: [] }), '"thule" can\'t be reached'],
    [({ powers }) => powers.families.push({ ...powers.families[0] }), 'the id "cornelii" is taken'],
    [({ powers }) => Object.assign(powers.families[0], { power: 'troy' }), 'there is no power "troy"'],
    [({ tables }) => tables.source.militiaPower.pop(), 'freedom 91 must fall in exactly one band'],
    [({ map }) => Object.assign(map.spaces[0], { id: 'natives' }), 'the id "natives" is taken'],
    [({ powers }) => Object.assign(powers.powers[0], { id: 'Rome' }), 'an id is lower-case letters'],
    [({ powers }) => powers.families.splice(0, 3), 'rome has no family'],
    [({ tables }) => tables.source.battleRoll.reverse(), 'give the lowest face, then the highest'],
    [({ tables }) => tables.house.losses.reverse(), 'rising minRatio'],
    [
      ({ opening }) => Object.assign(opening.armies['rome-1'], { at: 'ionian' }),
      'opening.armies["rome-1"].at: "ionian" is not a province',
    ],
  ])('names its fault (%#)', (edit, fault) => {
    expect(faultsOf(() => loadEdited(edit))).toContain(fault);
  });

  test.each(['empty', 'opening'])('whose opening has the base "%s" is told so', (base) => {
    const faults = faultsOf(() => loadEdited(({ opening }) => Object.assign(opening, { base })));
    expect(faults).toBe('opening.base: the opening is a whole position, and has no base');
  });

  test('has its own house figures, which an option overrides', () => {
    const longer = ({ tables }) => Object.assign(tables.house, { lastTurn: 12 });
    const lastTurn = (loaded) => loaded.primer('fabii')[0].values.lastTurn;
    const settled = (options) => findRuleSet('great-powers').options.parse(options);
    expect(lastTurn(loadEdited(longer, settled({})))).toBe(12);
    expect(lastTurn(loadEdited(longer, settled({ lastTurn: 10 })))).toBe(10);
  });
});

describe('a position', () => {
  test.each([
    [{ weather: 'fine' }, 'weather'],
    [{ spaces: { sahara: { natives: 1 } } }, 'sahara'],
    [{ spaces: { latium: { owner: 'troy' } } }, 'spaces.latium.owner: "troy" is not a power'],
    [{ spaces: { latium: { population: 1.25 } } }, 'spaces.latium.population'],
    [{ spaces: { umbria: { governor: 'barcids' } } }, "a governor is of the owner's families"],
    [{ spaces: { ionian: { fleet: 2 } } }, 'name the power of this fleet'],
    [{ families: { julii: { influence: 5 } } }, '"julii" is not a family'],
    [{ families: { fabii: { treasury: -1 } } }, 'families.fabii.treasury'],
    [{ powers: { rome: { ruler: 'barcids' } } }, 'is not a family of rome'],
    [{ powers: { rome: { capital: 'delta' } } }, "rome doesn't own delta"],
    [{ order: ['rome', 'egypt'] }, 'carthage must stand in the turn order once'],
    [{ armies: { 'rome-2': { at: 'campania' } } }, 'a province holds one army'],
    [{ armies: { 'rome-2': { units: { militia: 6 } } } }, 'an army has 1 to 5 units'],
    [{ armies: { legion: { at: 'latium', commander: 'fabii', units: { militia: 1 } } } }, "is not an army's id"],
    [{ families: { fabii: null } }, 'families.fabii: fabii is missing'],
    [{ winners: ['fabii'] }, 'there are winners only when'],
    [{ order: [] }, 'with no power left'],
    [{ order: ['rome', 'carthage', 'macedon', 'egypt'], powers: { rome: { out: true } } }, 'rome is out'],
    [{ powers: { rome: { motions: [{ by: 'fabii', type: 'levy', places: ['latium'] }] } } }, 'only in the stage'],
    [{ spaces: { umbria: { patron: 'egypt' } } }, 'has no patron'],
    [{ spaces: { umbria: { occupier: 'rome' } } }, "rome can't occupy its own province"],
    [{ spaces: { liguria: { revolt: 1 } } }, 'only a province with an owner revolts'],
    [{ spaces: { umbria: { revolt: 3 } } }, 'a revolt lasts at most 2 turns'],
    [{ spaces: { tyrrhenian: { fleet: 9 } } }, 'a fleet has 1 to 5 squadrons'],
    [{ armies: { 'rome-1': { commander: 'barcids' } } }, 'barcids is of another power'],
    [{ armies: { 'rome-1': { units: { guard: 1 } } }, families: { fabii: { guard: false } } }, 'fabii has no guard'],
    [{ armies: { 'rome-1': { units: { guard: 2 } } } }, 'a family has one guard'],
  ])('is refused for %j', (patch, fault) => {
    expect(faultsOf(() => positionWith(patch))).toContain(fault);
  });

  test("a province given away loses the base's governor, and a sea area given up its fleet", () => {
    const { spaces } = positionWith({ spaces: { campania: { owner: 'egypt' }, tyrrhenian: { control: null } } });
    expect([spaces.campania.governor, spaces.tyrrhenian]).toEqual([undefined, { fleet: 0 }]);
  });
});

describe('seating', () => {
  const { rome, carthage, macedon, egypt } = rules.sides;

  test('one, two and three people', () => {
    expect(rules.seating(1).value).toEqual([rome]);
    expect(rules.seating(2).value).toEqual([
      [...rome, ...macedon],
      [...carthage, ...egypt],
    ]);
    expect(rules.seating(3).value).toEqual([rome, carthage, macedon].map((power, index) => [...power, egypt[index]]));
  });

  test.each([4, 5, 6, 7, 8, 9, 10, 11, 12])('%i people spread evenly, each within one power', (players) => {
    const hands = rules.seating(players).value;
    const people = [rome, carthage, macedon, egypt].map(
      (power) => hands.filter((hand) => hand.every((seat) => power.includes(seat))).length,
    );
    expect(hands.flat().sort()).toEqual([...rules.seats].sort());
    expect(people.reduce((sum, count) => sum + count)).toBe(players);
    expect(Math.max(...people) - Math.min(...people)).toBeLessThan(2);
  });

  test.each([0, 13])('%i people are refused', (players) => expect(rules.seating(players).ok).toBe(false));
});
