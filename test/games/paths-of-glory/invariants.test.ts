import { describe, expect, test } from 'vitest';
import { asking, botCampaign } from './helpers.ts';

const SIDES = ['cp', 'ap'];
const steps = botCampaign();
const unitId = (counter) => counter.replace(/[()]/g, '');
const cardsOf = (camp) => [...camp.hand, ...camp.deck, ...camp.discard, ...camp.face_up, ...camp.out].sort();
const told = (resolution, kind) => resolution.events.filter((event) => event.kind === kind);

function countersOf(position) {
  const boxed = SIDES.flatMap((side) => [position[side].reserve, position[side].eliminated, position[side].removed]);
  return [...Object.values(position.spaces).map((space) => space.units ?? []), ...boxed].flat().map(unitId);
}

describe("over a bots' game with questions", () => {
  test('no order is refused, and the questions are those of its combats and its events', () => {
    expect(steps.flatMap((step) => step.refused)).toEqual([]);
    const asked = new Set(steps.flatMap((step) => told(step.resolution, 'asked').map((event) => event.question)));
    expect([...asked].sort()).toEqual(['advance', 'africa', 'cards', 'losses', 'ops', 'retreat']);
  });

  test('counters come only by arriving, and none vanishes', () => {
    for (const { before, resolution } of steps) {
      const arrived = told(resolution, 'arrived').flatMap((event) => event.units.map(unitId));
      expect(countersOf(resolution.position).sort()).toEqual([...countersOf(before), ...arrived].sort());
    }
  });

  test('a removed unit never comes back', () => {
    for (const { before, resolution } of steps) {
      for (const side of SIDES)
        expect(resolution.position[side].removed).toEqual(expect.arrayContaining(before[side].removed));
    }
  });

  test('cards are added only when commitment rises, and no hand passes eight', () => {
    for (const { before, resolution } of steps) {
      for (const side of SIDES) {
        const after = resolution.position[side];
        if (after.commitment === before[side].commitment) expect(cardsOf(after)).toEqual(cardsOf(before[side]));
        expect(after.hand.length).toBeLessThanOrEqual(8);
      }
    }
  });

  test('a die that was thrown stays as it is while questions are open', () => {
    const resumed = steps.filter(({ before, resolution }) => {
      const [was, now] = [before, resolution.position].map((position) => position.action?.combat);
      return was?.attack.shot && was.space === now?.space;
    });
    expect(resumed.length).toBeGreaterThan(10);
    for (const { before, resolution, rolls } of resumed) {
      expect(resolution.position.action.combat.attack.shot).toEqual(before.action.combat.attack.shot);
      expect(rolls.filter((roll) => roll.by === before.active)).toEqual([]);
    }
  });

  test('every half-finished action is read back as it was', () => {
    for (const { before } of steps.filter((step, index) => step.before.action && index % 3 === 0)) {
      expect(asking.readPosition(JSON.parse(JSON.stringify(before)))).toEqual(before);
    }
  });
});
