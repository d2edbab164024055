import { describe, expect, test } from 'vitest';
import { seededDice, sha256 } from '../../../src/dice/protocol.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { minusForces, plusForces, pooled, sizeOf, withForce } from '../../../src/kit/board/counts.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';

/** Damage changes no battleship's existence. */
function asHulls(forces) {
  return Object.entries(forces).reduce((all, [power, { 'damaged-battleship': damaged = 0, ...force }]) => {
    return withForce(all, power, { ...force, battleship: (force.battleship ?? 0) + damaged });
  }, {});
}

const total = (forces) => forces.map(asHulls).reduce(plusForces, {});

function census(position) {
  return total(
    Object.values(position.spaces).flatMap(({ units, cargo }) => [units, ...cargo.map((each) => each.units)]),
  );
}

describe.each([
  ['the standard game', {}],
  [
    'every option on',
    { revolution: 'automatic', recontested_bases: true, usw_is_war: true, victory_needs_home: false },
  ],
])('a whole game between bots: %s', (name, options) => {
  const rules = loadRules('aa1914', options);
  const steps = [...botGame(rules, name)];
  const positions = steps.map((step) => step.resolution.position);
  const events = steps.flatMap((step) => step.resolution.events);

  test('no order is refused, and one side wins', () => {
    expect(steps.flatMap((step) => step.refused)).toEqual([]);
    expect(rules.outcome(positions.at(-1)).credit).toEqual([expect.stringMatching(/^(central|allies)$/)]);
  });

  test('the bots buy, ship troops, and fight on land and at sea', () => {
    const kinds = new Set(events.map((event) => event.kind));
    expect([...kinds]).toEqual(expect.arrayContaining(['bought', 'landed', 'land-battle', 'sea-battle', 'plundered']));
  });

  test("the order of a position's keys decides nothing", () => {
    const reversed = (position) => ({
      ...position,
      spaces: Object.fromEntries(Object.entries(position.spaces).reverse()),
    });
    for (const { before, submissions } of steps.slice(0, 24)) {
      const resolved = (position) => rules.resolve(position, submissions, seededDice(sha256(name)));
      expect(resolved(reversed(before))).toEqual(resolved(before));
    }
  });

  test('no money or count is negative, and no transport is overloaded', () => {
    for (const position of positions) expect(() => rules.readPosition(position)).not.toThrow();
  });

  test('units appear and vanish only through events', () => {
    for (const { before, resolution } of steps) {
      const [raised, lost] = ['raised', 'lost'].map((key) => total(resolution.events.map((event) => event[key] ?? {})));
      expect(census(resolution.position)).toEqual(minusForces(plusForces(census(before), raised), lost));
    }
  });

  test('no guns stand without infantry (V2), and nobody stands unopposed on enemy land (L7, L8)', () => {
    const sideOf = (power) => (rules.sides.central.includes(power) ? 'central' : 'allies');
    const territories = rules.board.spaces.filter((space) => space.kind === 'land');
    const faults = positions.flatMap(({ spaces }) =>
      territories.filter(({ id }) => {
        const { units, owner, contested, shared } = spaces[id];
        const isSquatter = (power) => !contested && !shared && (!owner || sideOf(owner) !== sideOf(power));
        return Object.entries(units).some(([power, force]) => !force.infantry || isSquatter(power));
      }),
    );
    expect(faults).toEqual([]);
  });

  test('a battle costs no more units than the dice made hits', () => {
    for (const { ground } of events.filter((event) => event.ground)) {
      const hits = [...ground.attack, ...ground.defence].reduce((sum, volley) => sum + volley.hits, 0);
      expect(sizeOf(pooled(ground.lost))).toBeLessThanOrEqual(hits - ground.absorbed);
    }
  });

  test('a refused submission changes nothing, and line numbers decide nothing', () => {
    for (const { before, submissions } of steps.filter((_, index) => index % 9 === 0)) {
      const seat = before.turn;
      const snapshot = JSON.stringify(before);
      const texts = submissions[seat].map((line) => line.text);
      expect(judgeLines(rules, before, seat, asLines([...texts, 'buy 9999 bb'])).refusals).toHaveLength(1);
      expect(JSON.stringify(before)).toBe(snapshot);

      const renumbered = submissions[seat].map((line) => ({ ...line, number: line.number * 7 + 3 }));
      const [one, other] = [submissions[seat], renumbered].map(
        (lines) => rules.resolve(before, { [seat]: lines }, seededDice(sha256(name))).position,
      );
      expect(one).toEqual(other);
    }
  });
});
