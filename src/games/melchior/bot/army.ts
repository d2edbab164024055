/** Where a bot's armies and fleets go. */

import { endOf, type Route, refusalOf, shortestRoutes, sizeOf } from '../../../kit/index.ts';
import { attackOn, column } from '../rules/battle/engagement.ts';
import { reckon } from '../rules/battle/reckoning.ts';
import { musterPlaces, stepsFor } from '../rules/capacity.ts';
import { checkTransport } from '../rules/turn/movement.ts';
import { isTakeable } from '../rules/turn/occupation.ts';
import { slotOfArmy } from '../world/pieces.ts';
import type { Staff } from './staff.ts';

/** The lead in battle points that a bot wants before it attacks, since it must guess at the enemy. */
const SAFETY = 1.15;
/** An army smaller than this goes home to recruit when it has nothing to attack. */
const WEAK_ARMY = 8;
/** How many of the nearest targets are weighed. */
const HORIZON = 6;

type Test<T> = (value: T) => boolean;

export function leadArmies(staff: Staff): void {
  const { turn, seat } = staff;
  const moved = new Set<string>();
  for (const key of turn.armiesOf(seat)) {
    if (moved.has(key) || !turn.position.armies[key] || keepsPost(staff, key)) continue;
    if (campaign(staff, [key])) continue;
    const partner = turn.armiesOf(seat, turn.army(key).at).find((other) => other > key);
    if (partner && campaign(staff, [key, partner])) moved.add(partner);
    else if (!raid(staff, key)) regroup(staff, key);
  }
}

/** An army stays to hold a grey province (Y2) or an enemy's capital (D6), and restores order where it stands. */
function keepsPost(staff: Staff, key: string): boolean {
  const { turn, seat } = staff;
  const place = turn.army(key).at;
  const { owner, occupier, raided } = turn.space(place);
  if (raided) staff.give({ verb: 'restore', place });
  if (occupier !== seat || turn.armiesOf(seat, place).at(-1) !== key) return false;
  return owner === undefined || turn.nation(owner).capital === place;
}

function isTarget({ turn, seat }: Staff, place: string): boolean {
  if (turn.world.isSea(place) || !turn.mayEnter(seat, place)) return false;
  const controller = turn.controller(place);
  if (controller !== undefined) return turn.areEnemies(seat, controller);
  const isHardPressed = turn.enemiesOf(seat).some((enemy) => turn.world.isPlayer(enemy));
  return !isHardPressed && turn.world.provincesBy(place).some((next) => turn.isHome(seat, next));
}

/** Routes over open ground, which may end in a target but don't go through one. */
function routes({ turn, seat }: Staff, start: string, bySea: boolean): Route[] {
  const { world } = turn;
  const found = shortestRoutes({
    from: start,
    exits: (last) => (last !== start && isTakeable(turn, seat, last) ? [] : world.neighbours(last)),
    mayEnter: (last, next) =>
      world.isSea(next)
        ? bySea && turn.enemiesAt(seat, next).length === 0
        : turn.mayEnter(seat, next) && !turn.isStraitClosed(seat, last, next),
  });
  return [...found.values()];
}

/** The ways over land first, since a landing is costly (B4), and then by sea if the armies can be carried. */
function chooseWay(staff: Staff, keys: readonly string[], isGoal: Test<string>, suits: Test<Route>): Route | undefined {
  const { turn, seat } = staff;
  const start = turn.army(keys[0] as string).at;
  const goals = (bySea: boolean): Route[] => routes(staff, start, bySea).filter((route) => isGoal(endOf(route)));
  const best = (bySea: boolean): Route | undefined => goals(bySea).slice(0, HORIZON).find(suits);
  const canSail = turn.world.isSea(start) || !refusalOf(() => checkTransport(turn, seat, turn.unitsIn(keys)));
  return best(false) ?? (canSail ? best(true) : undefined);
}

function canWin({ turn, seat }: Staff, keys: readonly string[], route: Route): boolean {
  const engagement = attackOn(turn, column(turn, seat, keys), route.at(-2) as string, endOf(route));
  if (!engagement) return true;
  const { attacker, defender } = reckon(turn.world, engagement.battle);
  return attacker.points > SAFETY * defender.points;
}

function stepsLeft({ turn }: Staff, keys: readonly string[]): number {
  const left = (key: string): number =>
    turn.position.armies[key] && !turn.march(key).stopped
      ? stepsFor(turn.world, turn.army(key).units) - turn.march(key).steps
      : 0;
  return Math.min(...keys.map(left));
}

function march(staff: Staff, keys: readonly string[], [from, ...way]: Route): boolean {
  const route = way.slice(0, Math.max(0, stepsLeft(staff, keys)));
  const order = { verb: 'move', armies: keys.map(slotOfArmy), route } as const;
  return route.length > 0 && staff.give(order, { ...order, from });
}

/** Goes for the nearest place that can be won, again and again while steps last. Says whether it moved at all. */
function campaign(staff: Staff, keys: readonly string[]): boolean {
  const [first] = keys as [string];
  const written = staff.orders.length;
  while (stepsLeft(staff, keys) > 0) {
    const start = staff.turn.army(first).at;
    const isGoal = (place: string): boolean => place !== start && isTarget(staff, place);
    const choice = chooseWay(staff, keys, isGoal, (route) => canWin(staff, keys, route));
    if (!choice || !march(staff, keys, choice)) break;
    // A later order would start at this one's end, so there is none after a halt.
    if (staff.turn.position.armies[first]?.at !== endOf(choice) || keepsPost(staff, first)) break;
  }
  return staff.orders.length > written;
}

function raid(staff: Staff, key: string): boolean {
  const { turn } = staff;
  const { at, units } = turn.army(key);
  const unguarded = turn.world.neighbours(at).filter((place) => turn.fightersAt(place).length === 0);
  const strike = (place: string): boolean => staff.give({ verb: 'raid', army: slotOfArmy(key), place });
  return sizeOf(units) >= WEAK_ARMY && unguarded.some(strike);
}

/** A weak army makes for a muster place; a strong one for a raided place, or the front. */
function regroup(staff: Staff, key: string): void {
  const { turn, seat } = staff;
  const { units } = turn.army(key);
  const musters = musterPlaces(turn, seat);
  const isWanted = (place: string): boolean => {
    if (turn.controller(place) !== seat) return false;
    if (sizeOf(units) < WEAK_ARMY) return musters.includes(place);
    if (turn.isHome(seat, place) && turn.space(place).raided) return true;
    return turn.world.neighbours(place).some((next) => turn.areEnemies(seat, turn.controller(next)));
  };
  const goal = chooseWay(staff, [key], isWanted, () => true);
  if (goal) march(staff, [key], goal);
}

/** Warships at sea prey on whoever trades there unguarded, or keep pirates off their own merchants. */
export function leadFleets(staff: Staff): void {
  const { turn, seat, chance } = staff;
  for (const place of turn.world.seas.filter((sea) => turn.warshipsAt(seat, sea) >= 1)) {
    const hasCompany = Object.keys(turn.space(place).units ?? {}).length > 1;
    if (hasCompany) staff.give({ verb: chance() < 0.5 ? 'pirate' : 'hunt', place });
  }
}
