import { describe, expect, test } from 'vitest';
import { botGame } from '../../../src/harness/simulation.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { rules } from './support.ts';

const powerOf = (family) => Object.keys(rules.sides).find((power) => rules.sides[power].includes(family));

/** Units by army and kind, as flat counts with no zeros. */
function tally(changes) {
  const counts = {};
  for (const { army, units, sign } of changes) {
    for (const [unit, count] of Object.entries(units))
      counts[`${army} ${unit}`] = (counts[`${army} ${unit}`] ?? 0) + sign * count;
  }
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0));
}

const standing = ({ armies }) => Object.entries(armies).map(([army, { units }]) => ({ army, units, sign: 1 }));

function withKeysReversed(value) {
  if (Array.isArray(value)) return value.map(withKeysReversed);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, inner]) => [key, withKeysReversed(inner)])
      .reverse(),
  );
}

describe.each(['one', 'two'])("the bots' game %s", (seed) => {
  const steps = [...botGame(rules, seed)];

  test('ends by the rules, with no order refused', () => {
    const { winners, credit } = rules.outcome(steps.at(-1).resolution.position);
    expect(steps.flatMap((step) => step.refused)).toEqual([]);
    expect(credit).toEqual([...new Set(winners.map(powerOf))]);
    expect(winners.length).toBeGreaterThan(0);
  });

  test('keeps every position lawful', () => {
    for (const { position } of steps.map((step) => step.resolution)) {
      // The reader refuses negative money, two armies in a province, an army at sea and the like.
      expect(rules.readPosition(position)).toEqual(position);
      const armies = Object.entries(position.armies);
      for (const seat of rules.seats)
        expect(armies.filter(([, army]) => army.commander === seat).length).toBeLessThan(3);
      expect(armies.filter(([, { at }]) => position.spaces[at].natives > 0)).toEqual([]);
      for (const [place, { siege }] of Object.entries(position.spaces)) {
        if (siege) expect(position.armies[siege].at).toBe(place);
      }
    }
  });

  test('changes units and influence only through events', () => {
    for (const {
      before,
      resolution: { position, events },
    } of steps) {
      const changes = events
        .filter(({ kind }) => kind === 'gained' || kind === 'lost')
        .map((event) => ({ ...event, sign: event.kind === 'gained' ? 1 : -1 }));
      expect(tally([...standing(before), ...changes])).toEqual(tally(standing(position)));
      for (const seat of rules.seats) {
        const shifts = events.filter(({ kind, family }) => kind === 'influence' && family === seat);
        expect(shifts.reduce((sum, { amount }) => sum + amount, before.families[seat].influence)).toBe(
          position.families[seat].influence,
        );
      }
    }
  });

  test("words its last turn, whatever the order of a stored position's keys", () => {
    for (const { before, resolution } of steps.slice(-3)) {
      const shown = (position, result) => [
        rules.account(position, result, ['fabii']),
        rules.balanceSheet(result.position, 'fabii'),
        rules.standings(result.position),
      ];
      expect(shown(withKeysReversed(before), withKeysReversed(resolution))).toEqual(shown(before, resolution));
      wordEverything(rules, shown(before, resolution));
    }
  });
});
