import { describe, expect, test } from 'vitest';
import { aa1914 } from '../../../src/games/aa1914/index.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { scenarioFor } from '../../../src/rule-sets/registry.ts';
import { faultsOf } from '../../support/faults.ts';
import { positionOf, rules } from './support.ts';

describe('a scenario with a fault', () => {
  const island = {
    id: 'atlantis',
    type: 'land',
    names: { en: 'A', ru: 'А', ko: '아' },
    neighbours: [],
    lonlat: [0, 0],
  };

  test.each([
    [({ map }) => map.spaces[0].neighbours.push('paris'), 'map.spaces[0].neighbours[5]: a one-way border'],
    [({ map }) => map.spaces[0].neighbours.push('oz'), '"oz" is not another space'],
    [({ map }) => map.spaces.push(island), `"atlantis" can't be reached`],
    [({ map }) => map.spaces.push(map.spaces[1]), 'two spaces have the id "bohemia"'],
    [({ map }) => Object.assign(map.naval_bases[0], { zone: 'sz1' }), `"trieste" doesn't touch "sz1"`],
    [({ map }) => map.submarine_warfare_zones.push('kiel'), '"kiel" is not a sea zone'],
    [({ units }) => units.units.pop(), '"transport" must stand here once'],
    [({ units }) => delete units.units[1].coastal_fire, 'units.units[1].coastal_fire'],
    [({ powers }) => Object.assign(powers.powers[0], { capital: 'kiel' }), 'powers.powers[0].capital'],
    [({ powers }) => powers.seats[2][0].push('usa'), '"usa" must stand here once'],
    [({ opening }) => Object.assign(opening.spaces, { oz: {} }), 'opening.spaces.oz: the map has no space'],
    [({ opening }) => Object.assign(opening.spaces.kiel.units.germany, { zeppelin: 1 }), 'zeppelin'],
  ])('is refused by name: %#', (spoil, fault) => {
    const scenario = structuredClone(scenarioFor('aa1914'));
    spoil(scenario);
    expect(faultsOf(() => aa1914.load(scenario, {}))).toContain(fault);
  });
});

describe('a position with a fault', () => {
  const cargo = (units) => ({ units: { britain: { transport: 1 } }, cargo: [{ transport: 'britain', units }] });

  test.each([
    [{ weather: 'rain' }, 'weather'],
    [{ treasury: { germany: -1 } }, 'treasury.germany'],
    [{ spaces: { kiel: { units: { germany: { cruiser: 1 } } } } }, "cruiser can't stand in a territory"],
    [{ spaces: { sz9: { units: { germany: { infantry: 1 } } } } }, 'belongs under "cargo"'],
    [{ spaces: { sz9: { owner: 'germany' } } }, 'a sea zone has no owner'],
    [{ spaces: { sz9: { ...cargo({ britain: { infantry: 1 } }), units: {} } } }, 'britain has no transport here'],
    [{ spaces: { sz9: cargo({ britain: { infantry: 3 } }) } }, 'at most 2'],
    [{ spaces: { sz9: cargo({ germany: { infantry: 1 } }) } }, 'its own side'],
    [{ spaces: { kiel: { closed: true } } }, 'is russia'],
    [{ standing: { germany: ['buy 1 inf'] } }, 'standing.germany[0]'],
    [{ revolution: 'happened', turn: 'russia' }, 'Russia has no turns'],
  ])('%j', (patch, fault) => {
    expect(faultsOf(() => positionOf(patch))).toContain(fault);
  });
});

test('each key of a space replaces that key of the opening', () => {
  const { spaces, treasury } = rules.readPosition({
    base: 'opening',
    treasury: { italy: 1 },
    spaces: { kiel: { owner: 'britain' }, ruhr: { units: { france: { infantry: 1, tank: 0 }, italy: {} } } },
  });
  expect(spaces.kiel).toMatchObject({ owner: 'britain', units: { germany: { infantry: 3, artillery: 4 } } });
  expect(spaces.ruhr.units).toEqual({ france: { infantry: 1 } });
  expect(treasury).toMatchObject({ italy: 1, germany: 35 });
});

test('one to eight can play, but only seven with the revolution', () => {
  expect(rules.seating(1).value).toEqual([['austria']]);
  for (let players = 2; players <= 8; players += 1) {
    expect(rules.seating(players).value).toHaveLength(players);
    expect(rules.seating(players).value.flat().sort()).toEqual([...rules.seats].sort());
  }
  const revolutionary = loadRules('aa1914', { revolution: 'armistice' });
  expect([rules.seating(9).ok, revolutionary.seating(8).ok, revolutionary.seating(7).ok]).toEqual([false, false, true]);
});
