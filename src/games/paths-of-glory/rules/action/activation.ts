/** What it costs to activate spaces (A8, A9). */

import { distinct, enforce, phrase, placeName, refusal, refuse } from '../../../../kit/index.ts';
import { type Fighter, spacesOf } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { unsupplied } from '../../position/supply.ts';
import { cardName } from '../../world/phrases.ts';
import { BRITISH_SECTOR, type Counter, unitId } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Activation } from '../cards/hooks.ts';
import { eventOf, inForce } from '../cards/index.ts';
import type { Plan, Price, Purpose } from '../plan.ts';

const MEF_BY_SEA = 3;

function nationalityIn(world: World, counter: Counter, space: string): string {
  const nationality = world.nationOf(counter).counts_as;
  if (nationality === 'be' && BRITISH_SECTOR.includes(space)) return 'br';
  return nationality === 'us' && ['fr', 'ge'].includes(world.space(space).nation ?? '') ? 'fr' : nationality;
}

function plainCost(situation: Situation, space: string): number {
  const { world } = situation;
  const units = situation.unitsIn(space);
  const nationalities = (counters: readonly Counter[]): number =>
    distinct(counters.map((counter) => nationalityIn(world, counter, space))).length;
  if (!units.some((counter) => situation.needsBeachhead(counter, space))) return nationalities(units);
  const armies = units.filter((counter) => world.isArmy(counter));
  const otherArmies = armies.filter((counter) => unitId(counter) !== 'mef');
  const corps = units.length - armies.length;
  return MEF_BY_SEA * (armies.length - otherArmies.length) + corps + nationalities(otherArmies);
}

/** A8 and A9, and then each event in force. */
export function priceOf(situation: Situation, activation: Activation): Price {
  let cost = plainCost(situation, activation.space);
  const cards: string[] = [];
  for (const card of inForce(situation, 'activationCost')) {
    const changed = card.activationCost?.(situation, activation, cost) ?? cost;
    if (changed !== cost) cards.push(card.id);
    cost = changed;
  }
  return { cost, cards };
}

/** Of one more space, after those that a plan has activated. */
export function priceIn({ start, activations }: Plan, space: string, purpose: Purpose): Price {
  return priceOf(start, { space, purpose, earlier: [...activations.keys()] });
}

/** Whether an attack from a space is the one that AP may make in the Near East (A9). */
export function isNearEastEffort(situation: Situation, space: string): boolean {
  const isExempt = space === situation.position.beachhead || situation.unitsIn(space).map(unitId).includes('ne');
  return situation.active === 'ap' && situation.world.space(space).near_east === true && !isExempt;
}

/** Activates a space for a line, at its price before any unit moves, or refuses the line. */
export function activateFor(plan: Plan, purpose: Purpose, space: string, number: number): void {
  const { start, activations } = plan;
  const place = placeName(space);
  const earlier = activations.get(space);
  if (earlier?.purpose === purpose) return;
  if (earlier) refuse('paths-of-glory.move-and-attack', { place, other: earlier.number }, 'A8');
  const isEffort = purpose === 'attack' && isNearEastEffort(start, space);
  const other = isEffort && plan.attackingSpaces().find((id) => isNearEastEffort(start, id));
  if (other) refuse('paths-of-glory.near-east-once', { place, other: placeName(other) }, 'A9');
  activations.set(space, { purpose, number, ...priceIn(plan, space, purpose) });
}

/** For attacks that are paid for already: by an earlier step's OPS, or by an event that gives none (Z1). */
export function requireActivated({ action: { ready, ops, card } }: Plan, space: string): void {
  if (ready[space]) return;
  const event = ops === 0 ? eventOf(card) : undefined;
  refuse('paths-of-glory.not-activated', { place: placeName(space) }, 'A8', ...(event ? [event.rule] : []));
}

/** Refuses each line that the OPS don't stretch to, and warns of OPS left over. */
export function payForActivations(plan: Plan): void {
  const { ops } = plan.action;
  const bought = [...plan.activations].sort(([, a], [, b]) => a.number - b.number);
  const items = bought.map(([space, { cost, cards }]) => {
    const item = phrase('paths-of-glory.cost-item', { place: placeName(space), cost });
    return cards.length > 0
      ? phrase('paths-of-glory-events.cost-by-cards', { item, cards: cards.map(cardName) })
      : item;
  });
  const rules = distinct(bought.flatMap(([, { cards }]) => cards.flatMap((id) => eventOf(id)?.rule ?? [])));
  const beyond = new Set<number>();
  let cost = 0;
  for (const [, activation] of bought) {
    cost += activation.cost;
    if (cost > ops) beyond.add(activation.number);
  }
  for (const line of beyond)
    plan.reject(line, refusal('paths-of-glory.too-few-ops', { ops, cost, items }, 'A8', ...rules));
  if (cost < ops) plan.warn(undefined, refusal('paths-of-glory.ops-unspent', { ops, cost }, 'A8'));
}

/** S4: the side's units that were supplied in a space before any moved. It refuses a space that has none. */
export function requireSuppliedUnits({ start, active }: Plan, space: string): Counter[] {
  if (start.occupant(space) !== active) refuse('paths-of-glory.nobody-there', { place: placeName(space) });
  if (start.isDormant(space)) refuse('paths-of-glory-events.dormant', { place: placeName(space) }, 'P30');
  const supplied = start.suppliedIn(space);
  if (supplied.length === 0) enforce(unsupplied(start.unitsIn(space), space));
  return supplied;
}

/** Activates the spaces of units that move or entrench, and puts off the rest until every activation is known. */
export function planMarch(plan: Plan, units: readonly Fighter[], number: number, go: () => void): void {
  plan.stock.take(units);
  for (const space of spacesOf(units)) activateFor(plan, 'move', space, number);
  const carryOut = (): void => {
    for (const unit of units) enforce(plan.start.supplyRefusal(unit) ?? plan.supplyRefusal(unit));
    go();
  };
  plan.marches.push({ number, carryOut });
}
