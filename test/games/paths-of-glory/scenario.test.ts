import { describe, expect, test } from 'vitest';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { pathsOfGlory } from '../../../src/games/paths-of-glory/index.ts';
import { shippedScenario } from '../../../src/rule-sets/scenarios.ts';
import { faultsOf } from '../../support/faults.ts';
import { ID, onTurnThree, rules } from './helpers.ts';

const scenario = shippedScenario(ID);
const changed = (file, id, patch) => ({
  [file]: scenario[file].map((each) => (each.id === id ? { ...each, ...patch } : each)),
});

describe('a scenario is refused for', () => {
  const island = { ...scenario.spaces[2], id: 'atlantis', links: [] };
  const dashedFromCaen = { cherbourg: 'all', rouen: 'all', 'le-mans': 'all' };
  test.each([
    ['a one-way link', changed('spaces', 'caen', { links: ['cherbourg', 'rouen'] }), 'le-mans lists caen, but caen'],
    [
      'a link that is dashed one way',
      changed('spaces', 'caen', { links: [], dashed: dashedFromCaen }),
      'no such link back',
    ],
    ['an unreachable space', { spaces: [...scenario.spaces, island] }, '"atlantis" can\'t be reached'],
    ['an unknown corps', changed('units', 'ge1', { corps: 'uhlans' }), 'units.ge1: unknown unit "uhlans"'],
    ['an unknown capital', changed('nations', 'ge', { capitals: ['bonn'] }), 'unknown space "bonn"'],
    ["the enemy's RP", changed('cards', 'cp01', { rp: { fr: 1 } }), 'no nation of cp uses the RP pool "fr"'],
    ['a repeated id', { units: [...scenario.units, scenario.units[0]] }, '"ge1" is listed twice'],
    ['a bad card id', changed('cards', 'cp01', { id: 'guns' }), 'its side and two digits'],
    ['two counters of an army', changed('units', 'ge1', { count: 2 }), 'an army has one counter'],
    ['a fault in its opening', { opening: { ...scenario.opening, turn: 21 } }, 'opening.turn: the game has 20 turns'],
  ])('%s', (_, patch, fault) => {
    expect(faultsOf(() => pathsOfGlory.load({ ...scenario, ...patch }, {}))).toContain(fault);
  });
});

describe('a position is refused for', () => {
  test.each([
    [{ spaces: { oz: {} } }, 'unknown space "oz"'],
    [{ spaces: { metz: { units: ['ge13'] } } }, 'unknown unit "ge13"'],
    [{ spaces: { metz: { units: ['ge1', 'fr1'] } } }, 'both sides'],
    [{ spaces: { metz: { units: ['gec', 'gec', 'gec', 'gec'] } } }, 'holds 3 units'],
    [{ spaces: { metz: { units: ['ge1'] } }, cp: { eliminated: ['ge1'] } }, 'ge1 appears 2 times'],
    [{ spaces: { sedan: { fort: 'intact' } } }, 'sedan has no fort'],
    [{ cp: { hand: ['cp02'], discard: ['cp02'] } }, 'cp02 is in two places'],
    [{ cp: { hand: ['ap02'] } }, "the other side's card"],
    [{ cp: { rp: { fr: 1 } } }, 'cp has no RP pool "fr"'],
    [{ cp: { standing: ['play none'] } }, 'is not a standing order'],
    [{ cp: { standing: ['advance ge1'] } }, 'is not a standing order'],
    [{ cp: { standing: ['clear'] } }, 'is not a standing order'],
    [{ beachhead: 'metz' }, 'metz is not a beach'],
    [{ phase: 'over' }, 'there is a winner exactly when'],
  ])('%j', (patch, fault) => {
    expect(faultsOf(() => onTurnThree(patch))).toContain(fault);
  });
});

test('a position is refused for a key that it does not have', () => {
  expect(() => onTurnThree({ weather: 'mud' })).toThrow('Unrecognized key');
});

test('a space may link to itself', () => {
  const patch = changed('spaces', 'caen', { links: ['cherbourg', 'rouen', 'le-mans', 'caen'] });
  expect(faultsOf(() => pathsOfGlory.load({ ...scenario, ...patch }, {}))).toBe('');
});

test("a card put in the opening's hand leaves its deck", () => {
  expect(rules.readPosition({ base: 'opening', cp: { hand: ['cp01', 'cp12'] } }).cp.deck).not.toContain('cp12');
});

test('the start deals eight cards a side, and a British offensive falls to France (G1, G5)', () => {
  const { cp, ap } = rules.start(scriptedDice([{ kind: 'mo', faces: [4, 3] }, { always: 1 }])).position;
  expect([cp.hand.length, cp.deck.length, ap.hand.length, ap.deck.length]).toEqual([8, 6, 8, 6]);
  expect([cp.hand[0], cp.mo, ap.mo]).toEqual(['cp01', 'ge', 'fr']);
});
