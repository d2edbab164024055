/** The bot in `decisions` and `council`: it serves its power, and itself first. */

import { sum } from '../../../base/collections.ts';
import { levyObjection } from '../checks/motions.ts';
import type { Vote } from '../order.ts';
import { familyOf, type Motion, powerOf, provinceOf } from '../position.ts';
import {
  armiesOf,
  bySeniority,
  calmProvincesOf,
  canReinforce,
  commandsOf,
  governedBy,
  isRuler,
  provincesWhere,
} from '../realm.ts';
import { revoltChance } from '../stages/revolts.ts';
import { type Plan, rankedBy } from './plan.ts';

/** Militia gain most in the step from 70 to 71, and each further step costs income. */
const WANTED_FREEDOM = 71;
/** The highest chance of revolt at which a province is still levied. */
const TOLERABLE_UNREST = 0.1;

export function planDecisions(plan: Plan): void {
  const { world, position, family, power } = plan.at;
  const propose = (motions: readonly Motion[]): boolean =>
    plan.addFirst(motions.map((motion) => ({ type: 'propose', motion })));
  const provinces = calmProvincesOf(world, position, power);
  const byUnrest = rankedBy(provinces, (place) => revoltChance(world.tables, provinceOf(position, place)));

  if (isRuler(world, position, family)) {
    for (const place of provincesWhere(world, position, ({ occupier }) => occupier === power)) {
      plan.addFirst([
        { type: 'annex', place },
        { type: 'sphere', place },
      ]);
    }
    const places = byUnrest
      .toReversed()
      .filter((place) => isFitToLevy(plan, place))
      .slice(0, militiaWanted(plan));
    if (places.length > 0) propose([{ by: family, type: 'levy', places }]);
  }
  propose(byUnrest.map((place) => ({ by: family, type: 'army', place, family })));
  const ungoverned = provinces.filter((place) => !provinceOf(position, place).governor);
  propose(
    rankedBy(ungoverned, (place) => provinceOf(position, place).population + plan.chance()).map((place) => ({
      by: family,
      type: 'governor',
      place,
      family,
    })),
  );
  if (wantsFreedom(plan)) propose([{ by: family, type: 'freedom', change: world.tables.freedomStep }]);
  if (plan.chance() < 0.15) propose([{ by: family, type: 'ruler', family }]);
  if (commandsOf(position, family).length > 0 && plan.turnsLeft > 1) plan.add({ type: 'create' });
}

function wantsFreedom({ at, turnsLeft }: Plan): boolean {
  return powerOf(at.position, at.power).freedom < WANTED_FREEDOM && turnsLeft > 2;
}

function isFitToLevy({ at }: Plan, place: string): boolean {
  return !levyObjection(at, place) && revoltChance(at.world.tables, provinceOf(at.position, place)) <= TOLERABLE_UNREST;
}

function roomInArmies(plan: Plan, armies: readonly string[]): number {
  const { world, position } = plan.at;
  return sum(armies.filter((army) => canReinforce(world, position, army)).map((army) => plan.roomIn(army)));
}

/** Half the free places: the commanders hire for the rest. */
function militiaWanted(plan: Plan): number {
  return Math.ceil(roomInArmies(plan, armiesOf(plan.at.position, plan.at.power)) / 2);
}

export function planCouncil(plan: Plan): void {
  const { position, family, power } = plan.at;
  const motions = powerOf(position, power).motions.map((motion, index) => ({
    number: index + 1,
    vote: voteOn(plan, motion),
  }));
  for (const vote of ['yes', 'no'] as const) {
    const numbers = motions.filter((motion) => motion.vote === vote).map((motion) => motion.number);
    if (numbers.length > 0) plan.add({ type: 'vote', vote, motions: numbers });
  }
  for (const { number, vote } of motions) {
    if (vote === 'no') plan.add({ type: 'veto', motions: [number] });
  }
  const { minBid, maxBids } = plan.at.world.tables.auction;
  const guardToPlace =
    familyOf(position, family).guard &&
    !commandsOf(position, family).some((army) => position.armies[army]?.units.guard);
  const wanted = Math.min(maxBids, roomInArmies(plan, commandsOf(position, family)) - Number(guardToPlace));
  const amounts: number[] = [];
  while (amounts.length < wanted) {
    const amount = Math.max(1, minBid + Math.floor(plan.chance() * 2));
    if (sum(amounts) + amount > plan.talents) break;
    amounts.push(amount);
  }
  if (amounts.length > 0) plan.add({ type: 'bid', amounts });
}

function voteOn(plan: Plan, motion: Motion): Vote {
  const { world, position, family, power } = plan.at;
  if (motion.type === 'levy') return 'yes';
  if (motion.type === 'freedom') return motion.change > 0 === wantsFreedom(plan) ? 'yes' : 'no';
  if (motion.family === family) return 'yes';
  const hasMore = (count: (family: string) => number): boolean => count(motion.family) > count(family);
  switch (motion.type) {
    case 'army':
      return hasMore((each) => commandsOf(position, each).length) ? 'no' : 'yes';
    case 'governor':
      return provinceOf(position, motion.place).governor || hasMore((each) => governedBy(world, position, each).length)
        ? 'no'
        : 'yes';
    case 'ruler': {
      // Only a ruler who leads the power is worth unseating.
      const [leader] = rankedBy(bySeniority(world, position, power), (each) => familyOf(position, each).influence);
      return leader !== family && leader === powerOf(position, power).ruler && !isRuler(world, position, family)
        ? 'yes'
        : 'no';
    }
    case 'commander':
      return 'no';
  }
}
