import { describe, expect, test } from 'vitest';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { pathsOfGlory } from '../../../src/games/paths-of-glory/index.ts';
import { shippedScenario } from '../../../src/rule-sets/scenarios.ts';
import { ID, onTurnThree, rules } from './helpers.ts';

const scenario = shippedScenario(ID);
const changed = (file, id, patch) => ({
  [file]: scenario[file].map((each) => (each.id === id ? { ...each, ...patch } : each)),
});

function faultsOf(read) {
  try {
    read();
  } catch (error) {
    return error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('\n');
  }
  return 'accepted';
}

describe('a scenario is refused for', () => {
  const island = { ...scenario.spaces[2], id: 'atlantis', links: [] };
  test.each([
    ['a one-way link', changed('spaces', 'caen', { links: ['cherbourg', 'rouen'] }), 'le-mans links to caen, but caen'],
    ['an unreachable space', { spaces: [...scenario.spaces, island] }, 'no chain of links joins atlantis'],
    ['an unknown corps', changed('units', 'ge1', { corps: 'uhlans' }), 'units.ge1: the scenario has no unit "uhlans"'],
    ['an unknown capital', changed('nations', 'ge', { capitals: ['bonn'] }), 'no space "bonn"'],
    ["the enemy's RP", changed('cards', 'cp01', { rp: { fr: 1 } }), 'no nation of cp uses the RP pool "fr"'],
    ['a repeated id', { units: [...scenario.units, scenario.units[0]] }, '"ge1" is listed twice'],
  ])('%s', (_, patch, fault) => {
    expect(faultsOf(() => pathsOfGlory.load({ ...scenario, ...patch }, {}))).toContain(fault);
  });
});

describe('a position is refused for', () => {
  test.each([
    [{ weather: 'mud' }, 'Unrecognized key'],
    [{ spaces: { oz: {} } }, 'no space "oz"'],
    [{ spaces: { metz: { units: ['ge13'] } } }, 'there is no unit "ge13"'],
    [{ spaces: { metz: { units: ['ge1', 'fr1'] } } }, 'both sides'],
    [{ spaces: { metz: { units: ['gec', 'gec', 'gec', 'gec'] } } }, 'holds 3 units'],
    [{ spaces: { metz: { units: ['ge1'] } }, cp: { eliminated: ['ge1'] } }, 'ge1 appears 2 times'],
    [{ spaces: { sedan: { fort: 'intact' } } }, 'sedan has no fort'],
    [{ cp: { hand: ['cp02'], discard: ['cp02'] } }, 'cp02 is in two places'],
    [{ cp: { hand: ['ap02'] } }, "the other side's card"],
    [{ cp: { rp: { fr: 1 } } }, 'cp has no RP pool "fr"'],
    [{ cp: { standing: ['play none'] } }, 'is not a standing order'],
    [{ beachhead: 'metz' }, 'metz is not a beach'],
    [{ phase: 'over' }, 'there is a winner exactly when'],
  ])('%j', (patch, fault) => {
    expect(faultsOf(() => onTurnThree(patch))).toContain(fault);
  });
});

test("a card put in the opening's hand leaves its deck", () => {
  expect(rules.readPosition({ base: 'opening', cp: { hand: ['cp01', 'cp12'] } }).cp.deck).not.toContain('cp12');
});

test('the start deals eight cards a side, and a British offensive falls to France (G1, G5)', () => {
  const { cp, ap } = rules.start(scriptedDice([{ kind: 'mo', faces: [4, 3] }, { always: 1 }])).position;
  expect([cp.hand.length, cp.deck.length, ap.hand.length, ap.deck.length]).toEqual([8, 6, 8, 6]);
  expect([cp.hand[0], cp.mo, ap.mo]).toEqual(['cp01', 'ge', 'fr']);
});
