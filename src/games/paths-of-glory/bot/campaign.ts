/** How the bot spends OPS: each thing that it could do gets a worth, and it buys the best. */

import { type Chance, distinct, endOf, idsOf, shortestRoutes, spreadCosts, sum } from '../../../kit/index.ts';
import { type Fighter, newAction, type Role } from '../position/action.ts';
import { Situation } from '../position/situation.ts';
import { isNearEastEffort, priceOf } from '../rules/action/activation.ts';
import { diggingRefusal, pathRefusal } from '../rules/action/movement.ts';
import { cardsForAttack } from '../rules/combat/card-fit.ts';
import { attackerRefusal, flankRefusal, flankSetup, forceRefusal, targetRefusal } from '../rules/combat/legality.ts';
import { muster } from '../rules/combat/offensive.ts';
import { aimOf, type Engagement, engagementOf, lossNumber } from '../rules/fire/fire.ts';
import { meetsMandate } from '../rules/mandate.ts';
import { type Order, refTo } from '../rules/order.ts';
import { attackChoices } from './combat.ts';

/** Orders that stand or fall together. */
export type Group = readonly Order[];

/** What a combat card that fits adds to an attack, in loss numbers. */
const CARD_WORTH = 1;

interface Prospect {
  readonly worth: number;
  /** The spaces that it activates. */
  readonly spaces: readonly string[];
  /** The space that it attacks or moves to. */
  readonly goal: string;
  readonly orders: Group;
}

function meanLoss({ world }: Situation, engagement: Engagement, role: Role): number {
  const aim = aimOf(world, engagement, role);
  return aim ? sum([1, 2, 3, 4, 5, 6].map((die) => lossNumber(world, aim, die))) / 6 : 0;
}

function attackOn(situation: Situation, spaces: readonly string[], space: string): Prospect[] {
  const { world } = situation;
  const force = spaces.flatMap((from) => situation.suppliedIn(from).map((counter) => ({ space: from, counter })));
  if (forceRefusal(situation, force, space)) return [];
  const combat = muster(situation, { space, force, flank: flanks(situation, force, space), choices: [] });
  const engagement = engagementOf(situation, combat);
  const cards = cardsForAttack(situation, combat).length;
  const edge =
    meanLoss(situation, engagement, 'attack') - meanLoss(situation, engagement, 'defend') + cards * CARD_WORTH;
  const worth = edge - 0.4 + (world.space(space).vp ? 0.5 : 0) + (meetsMandate(situation, combat) ? 2.5 : 0);
  const attack: Order = { verb: combat.flanking ? 'flank' : 'attack', target: space, from: spaces, units: [] };
  return [{ worth, spaces, goal: space, orders: [attack, ...attackChoices(situation, combat)] }];
}

/** Where the die favours it, or a card asks for it. */
function flanks(situation: Situation, force: Fighter[], space: string): boolean {
  if (flankRefusal(situation, force, space)) return false;
  const cardsWith = (flank: boolean): number =>
    cardsForAttack(situation, muster(situation, { space, force, flank, choices: [] })).length;
  return flankSetup(situation, force, space).bonus > 0 || cardsWith(true) > cardsWith(false);
}

function attacksOn(situation: Situation, held: readonly string[], target: string): Prospect[] {
  const isHostile = situation.hasEnemy(situation.active, target) || situation.fortOf(situation.enemy, target) > 0;
  if (!isHostile || targetRefusal(situation, target)) return [];
  const isAble = (space: string): boolean =>
    situation.suppliedIn(space).every((counter) => !attackerRefusal(situation, { space, counter }, target));
  const near = [target, ...situation.world.neighbours(target)];
  const spaces = near.filter((space) => held.includes(space) && isAble(space));
  const pairs = spaces.flatMap((first, index) => spaces.slice(index + 1).map((second) => [first, second]));
  const groups = [...spaces.map((space) => [space]), ...pairs, ...(spaces.length > 2 ? [spaces] : [])];
  return groups.flatMap((group) => attackOn(situation, group, target));
}

/** A supply source or capital of the side's own, with an enemy unit within a march of it. */
function isInDanger(situation: Situation, id: string): boolean {
  const { world, active } = situation;
  if (!(world.space(id).source || world.isCapital(id)) || !situation.controls(active, id)) return false;
  const near = shortestRoutes({ from: id, range: 3, exits: (last) => world.neighbours(last) });
  return [...near.keys()].some((space) => situation.hasEnemy(active, space));
}

function needsGuard(situation: Situation, id: string): boolean {
  return situation.unitsIn(id).length === 0 && isInDanger(situation, id);
}

function isPrize(situation: Situation, id: string): boolean {
  return situation.world.space(id).vp === true && !situation.controls(situation.active, id);
}

/** How far each open space is from an enemy unit, an enemy VP space or a space that needs a guard. */
function distancesToFront(situation: Situation): Map<string, number> {
  const { world, active } = situation;
  const isOpen = (id: string): boolean => !situation.isClosed(id);
  const isAim = (id: string): boolean =>
    isPrize(situation, id) || situation.hasEnemy(active, id) || needsGuard(situation, id);
  const front = idsOf(world.spaces).filter((id) => isOpen(id) && isAim(id));
  return spreadCosts(new Map(front.map((id) => [id, 0])), (id) => world.neighbours(id).filter(isOpen));
}

function marchFrom(situation: Situation, space: string, distances: ReadonlyMap<string, number>): Prospect[] {
  const { world } = situation;
  const isInLine = situation.facesEnemy(situation.active, space) || situation.fortOf(situation.enemy, space) > 0;
  const supplied = situation.suppliedIn(space);
  const movers = isInLine || isInDanger(situation, space) ? supplied.slice(1, 2) : supplied;
  if (movers.length === 0) return [];
  const distanceOf = (id: string): number => distances.get(id) ?? Number.POSITIVE_INFINITY;
  const path = [space];
  const isNext = (id: string): boolean =>
    distanceOf(id) < distanceOf(endOf(path)) &&
    situation.roomIn(id) >= movers.length &&
    !pathRefusal(situation, movers, [...path, id]);
  const onward = (): string | undefined => world.neighbours(endOf(path)).find(isNext);
  for (let next = onward(); next; next = onward()) path.push(next);
  const goal = endOf(path);
  if (goal === space) return [];
  const prizes = path.filter((id) => isPrize(situation, id)).length;
  const strength = sum(movers.map((counter) => world.factors(counter).combat));
  const worth = 2 * prizes + (needsGuard(situation, goal) ? 4 : 0) + (isInLine ? 0 : strength / 4);
  const units = movers.map((counter) => refTo(counter, space));
  return [{ worth, spaces: [space], goal, orders: [{ verb: 'move', units, path: path.slice(1) }] }];
}

function diggingIn(situation: Situation, space: string): Prospect[] {
  const counter = situation.suppliedIn(space).find((each) => situation.world.isArmy(each));
  if (!counter || !situation.facesEnemy(situation.active, space) || diggingRefusal(situation, { space, counter }))
    return [];
  const worth = situation.trenchOf(situation.active, space) === 0 ? 0.7 : 0.2;
  return [{ worth, spaces: [space], goal: space, orders: [{ verb: 'entrench', units: [refTo(counter)] }] }];
}

/** `card` is the event that gives the OPS. */
export function spendOps({ world, position, traced }: Situation, ops: number, chance: Chance, card?: string): Group[] {
  const situation = new Situation(world, { action: { ...newAction(ops), card }, ...position });
  situation.traced = traced;
  const held = situation.spacesHeldBy(situation.active).filter((space) => situation.suppliedIn(space).length > 0);
  const distances = distancesToFront(situation);
  const targets = distinct(held.flatMap((space) => [space, ...world.neighbours(space)]));
  const assaults = targets.flatMap((target) => attacksOn(situation, held, target));
  const others = held.flatMap((space) => [...marchFrom(situation, space, distances), ...diggingIn(situation, space)]);
  const worthwhile = [...assaults, ...others].filter((prospect) => prospect.worth > 0);
  const priced = worthwhile.map((prospect) => {
    const purpose = assaults.includes(prospect) ? 'attack' : 'move';
    const cost = sum(prospect.spaces.map((space) => priceOf(situation, { space, purpose, earlier: [] }).cost));
    const efforts = prospect.spaces.filter((id) => purpose === 'attack' && isNearEastEffort(situation, id));
    return { ...prospect, cost, efforts, value: (prospect.worth * (0.75 + chance() / 2)) / Math.sqrt(cost) };
  });

  const chosen: typeof priced = [];
  for (const prospect of priced.sort((a, b) => b.value - a.value)) {
    const taken = chosen.flatMap((each) => [...each.spaces, each.goal]);
    const all = [...chosen, prospect];
    const isAllowed = sum(all.map((each) => each.cost)) <= ops && all.flatMap((each) => each.efforts).length <= 1;
    const clashes = [...prospect.spaces, prospect.goal].some((space) => taken.includes(space));
    if (isAllowed && !clashes) chosen.push(prospect);
  }
  return chosen.map((prospect) => prospect.orders);
}
