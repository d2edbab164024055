import { sum } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Dice, Throw } from '../../../dice/dice.ts';
import { type Sides, seaClash } from '../combat.ts';
import { placeName } from '../mentions.ts';
import { costOf, type OrderOf } from '../order.ts';
import { seaOf } from '../position.ts';
import { canSailTo } from '../realm.ts';
import { charge, type Given, ordersOf, type Stage, shiftInfluence, tell } from './stage.ts';

export function dieOf([lowest, highest]: readonly [number, number]): Pick<Throw, 'min' | 'sides'> {
  return { min: lowest, sides: highest - lowest + 1 };
}

/** B1, N3: one die a side, the attacker's first. */
export function rollForSides(dice: Dice, die: Omit<Throw, 'by'>, by: Sides<string>): Sides<number> {
  const attacker = dice.rollOne({ ...die, by: by.attacker });
  const defender = dice.rollOne({ ...die, by: by.defender });
  return { attacker, defender };
}

/** N2 */
export function sailFleets(stage: Stage, dice: Dice): void {
  const orders = ordersOf(stage, 'fleet');
  for (const power of stage.start.order) {
    for (const place of stage.world.seas) {
      const pool = orders.filter((given) => given.power === power && given.order.place === place);
      if (pool.length > 0) sail(stage, dice, power, place, pool);
    }
  }
}

function sail(stage: Stage, dice: Dice, power: string, place: string, pool: readonly Given<OrderOf<'fleet'>>[]): void {
  const { world, now } = stage;
  const tellAll = (code: string): void => {
    for (const given of pool) tell(stage, given, code, { fleet: seaOf(now, place).fleet });
  };
  // T2: an earlier power may have seized the area that gave the way here.
  if (!canSailTo(world, now, place, power)) {
    tellAll('great-powers.fate-cut-off');
    return;
  }
  for (const { family, order } of pool) {
    const label = phrase('great-powers.cost-squadrons', { count: order.squadrons, place: placeName(place) });
    charge(stage, family, costOf(world.tables, order), label);
  }
  const sea = seaOf(now, place);
  const squadrons = Math.min(world.tables.maxFleet, sum(pool.map(({ order }) => order.squadrons)));
  if (sea.control === power) {
    sea.fleet = Math.min(world.tables.maxFleet, sea.fleet + squadrons);
    stage.events.push({ kind: 'fleet-grew', power, place, squadrons: sea.fleet });
    tellAll('great-powers.fate-fleet');
    return;
  }
  if (sea.control) {
    fight(stage, dice, place, { attacker: power, defender: sea.control }, squadrons);
  } else {
    now.spaces[place] = { control: power, fleet: squadrons };
    stage.events.push({ kind: 'sea-taken', power, place });
  }
  const isTaken = seaOf(now, place).control === power;
  tellAll(isTaken ? 'great-powers.fate-sea-taken' : 'great-powers.fate-fleet-sunk');
  if (!isTaken) return;
  const label = phrase('great-powers.deed-sea', { place: placeName(place) });
  for (const family of new Set(pool.map((given) => given.family))) {
    shiftInfluence(stage, family, world.tables.influence.seaTaken, label);
  }
}

/** N3 */
function fight(stage: Stage, dice: Dice, place: string, powers: Sides<string>, attackers: number): void {
  const squadrons = { attacker: attackers, defender: seaOf(stage.now, place).fleet };
  const rolls = rollForSides(dice, { kind: 'naval', place, ...dieOf(stage.world.tables.navalRoll) }, powers);
  const result = seaClash(squadrons, rolls);
  const { winner, losses } = result;
  stage.now.spaces[place] = { control: powers[winner], fleet: squadrons[winner] - losses[winner] };
  stage.events.push({ kind: 'sea-battle', place, powers, squadrons, rolls, result });
}
