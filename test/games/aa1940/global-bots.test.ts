import { describe, expect, test } from 'vitest';
import { once } from '../../../src/base/collections.ts';
import { seededChance } from '../../../src/dice/chance.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';

const rules = loadRules('aa1940', { board: 'global' });

function ordersIn(written) {
  const position = rules.readPosition(written);
  return rules.bot(rules.view(position, [position.turn]), position.turn, seededChance('test')).join('\n');
}

describe('five rounds of Global between bots', () => {
  const steps = once(() => [...botGame(rules, 'global', 5)]);
  const linesOf = (seat) => steps().flatMap(({ submissions }) => submissions[seat]?.map(({ text }) => text) ?? []);

  test('have no order refused', () => {
    expect(steps().flatMap(({ refused }) => refused)).toEqual([]);
  });

  test('see every economy but that of France buy', () => {
    const purchases = steps().flatMap(({ resolution }) => resolution.events.filter(({ kind }) => kind === 'bought'));
    const buyers = 'germany ussr japan usa china britain britain-pacific italy anzac'.split(' ');
    expect(purchases.map(({ economy }) => economy)).toEqual(expect.arrayContaining(buyers));
  });

  test('bring war to the Pacific, while the pact holds', () => {
    const { wars } = steps().at(-1).resolution.position;
    expect(wars.japan).toEqual(expect.arrayContaining(['usa', 'china', 'britain', 'anzac']));
    expect(wars.japan).not.toContain('ussr');
  });

  test.each(['japan', 'usa', 'anzac'])('see %s carry troops by sea', (seat) => {
    expect(linesOf(seat).filter((line) => line.startsWith('ship'))).not.toEqual([]);
  });
});

describe('a bot with troops on an island', () => {
  const invasion = (java) => ({
    base: 'empty',
    turn: 'japan',
    wars: { japan: ['china', 'britain', 'anzac'] },
    treasury: { japan: 0 },
    spaces: {
      borneo: { owner: 'japan', units: { japan: { infantry: 1, tank: 1 } } },
      sz43: { units: { japan: { transport: 1 } } },
      java: { owner: 'anzac', ...java },
      ...Object.fromEntries(
        ['sumatra', 'celebes', 'malaya', 'kwangtung', 'shan-state', 'burma', 'india'].map((id) => [
          id,
          { owner: 'japan' },
        ]),
      ),
      queensland: { units: { anzac: { infantry: 5 } } },
    },
  });

  test('loads and lands them in one move', () => {
    expect(ordersIn(invasion({}))).toContain('ship 1 inf, 1 tank from Borneo to Java via sz43, sz42');
  });

  test('sends no bare transport where a fighter could scramble', () => {
    const defended = { facilities: ['air-base'], units: { anzac: { 'tactical-bomber': 1 } } };
    expect(ordersIn(invasion(defended))).not.toContain('to Java');
  });
});

describe('a bot with idle bombers', () => {
  const raid = (defenders, factory = {}) =>
    ordersIn({
      base: 'empty',
      turn: 'germany',
      spaces: {
        'western-germany': { units: { germany: { bomber: 2 } } },
        'united-kingdom': { facilities: ['major-factory'], units: { britain: defenders }, ...factory },
      },
    });

  test('raids a factory, though it may be intercepted', () => {
    expect(raid({ fighter: 2 })).toContain('raid 2 strategic bomber from Western Germany to United Kingdom');
  });

  test('keeps them at home if they would be outnumbered, or the factory is out of action', () => {
    expect([raid({ fighter: 3 }), raid({}, { damage: { factory: 10 } })].join()).not.toContain('raid');
  });
});
