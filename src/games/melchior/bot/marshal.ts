/** Where a bot's armies and fleets go. */

import { musterPlaces, stepsOf } from '../capacity.ts';
import { merged, totalOf } from '../counts.ts';
import { armyTroop, attackOn } from '../engagement.ts';
import { lacksTransport } from '../marching.ts';
import { isTakeable } from '../occupation.ts';
import { slotOfArmy } from '../position.ts';
import { barToRaid } from '../raiding.ts';
import { reckon } from '../reckoning.ts';
import type { Desk } from './desk.ts';

/** The lead in battle points that a bot wants before it attacks, since it must guess at the enemy. */
const SAFETY = 1.15;
/** An army smaller than this goes home to recruit when it has nothing to attack. */
const WEAK_ARMY = 8;
/** How many of the nearest targets are weighed. */
const HORIZON = 6;

export function leadArmies(desk: Desk): void {
  const { turn, seat } = desk;
  const moved = new Set<string>();
  for (const key of turn.armiesOf(seat)) {
    if (moved.has(key) || !turn.position.armies[key] || keepsPost(desk, key)) continue;
    if (campaign(desk, [key])) continue;
    const partner = turn.armiesOf(seat, turn.army(key).at).find((other) => other > key);
    if (partner && campaign(desk, [key, partner])) moved.add(partner);
    else if (!raid(desk, key)) regroup(desk, key);
  }
}

/** An army stays to hold a grey province (Y2) or an enemy's capital (D6), and restores order where it stands. */
function keepsPost(desk: Desk, key: string): boolean {
  const { turn, seat } = desk;
  const place = turn.army(key).at;
  const { owner, occupier, raided } = turn.space(place);
  if (raided) desk.give({ kind: 'restore', place }, `restore order in ${place}`);
  if (occupier !== seat || turn.armiesOf(seat, place).at(-1) !== key) return false;
  return owner === undefined || turn.nation(owner).capital === place;
}

function isTarget({ turn, seat }: Desk, place: string): boolean {
  if (turn.world.isSea(place) || !turn.mayEnter(seat, place)) return false;
  const controller = turn.controller(place);
  if (controller !== undefined) return turn.areEnemies(seat, controller);
  return (
    !turn.enemiesOf(seat).some((enemy) => turn.world.isPlayer(enemy)) &&
    turn.world.provincesBy(place).some((next) => turn.isHome(seat, next))
  );
}

/** Routes over open ground, which may end in a target but don't go through one. */
function routes({ turn, seat }: Desk, start: string, bySea: boolean): [string, string[]][] {
  const isOpen = (space: string): boolean => turn.world.isSea(space) || !isTakeable(turn, seat, space);
  const found = turn.world.routesFrom(start, (from, to) => {
    if (from !== start && !isOpen(from)) return false;
    if (turn.world.isSea(to)) return bySea && turn.enemiesAt(seat, to).length === 0;
    return turn.mayEnter(seat, to) && !turn.isStraitClosed(seat, from, to);
  });
  return [...found];
}

/** The ways over land first, since a landing is costly (B4), and then by sea if the armies can be carried. */
function ways(desk: Desk, keys: readonly string[], isGoal: (place: string) => boolean): [string, string[]][] {
  const { turn, seat } = desk;
  const start = turn.army(keys[0] as string).at;
  const units = totalOf(merged(keys.map((key) => turn.army(key).units)));
  const canSail = turn.world.isSea(start) || !lacksTransport(turn, seat, units);
  return (canSail ? [false, true] : [false]).flatMap((bySea) =>
    routes(desk, start, bySea)
      .filter(([place]) => isGoal(place))
      .slice(0, HORIZON),
  );
}

function canWin({ turn, seat }: Desk, keys: readonly string[], from: string, place: string): boolean {
  const engagement = attackOn(
    turn,
    seat,
    keys.map((key) => armyTroop(turn, key)),
    from,
    place,
  );
  if (!engagement) return true;
  const { attacker, defender } = reckon(turn.world, engagement.battle);
  return attacker.points > SAFETY * defender.points;
}

function stepsLeft({ turn }: Desk, keys: readonly string[]): number {
  const left = (key: string): number =>
    turn.position.armies[key] && !turn.march(key).stopped
      ? stepsOf(turn.world, turn.army(key).units) - turn.march(key).steps
      : 0;
  return Math.min(...keys.map(left));
}

function march(desk: Desk, keys: readonly string[], way: readonly string[]): boolean {
  const route = way.slice(0, Math.max(0, stepsLeft(desk, keys)));
  if (route.length === 0) return false;
  const armies = keys.map(slotOfArmy);
  const from = desk.turn.army(keys[0] as string).at;
  return desk.give({ kind: 'move', armies, from, route }, `move army ${armies.join(' and ')} to ${route.join(' -> ')}`);
}

/** Goes for the nearest place that can be won, again and again while steps last. Says whether it moved at all. */
function campaign(desk: Desk, keys: readonly string[]): boolean {
  const [first] = keys as [string];
  const written = desk.lines.length;
  while (stepsLeft(desk, keys) > 0) {
    const start = desk.turn.army(first).at;
    const targets = ways(desk, keys, (place) => place !== start && isTarget(desk, place));
    const choice = targets.find(([place, route]) => canWin(desk, keys, route.at(-2) ?? start, place));
    if (!choice || !march(desk, keys, choice[1])) break;
    // A later order would start at this one's end, so there is none after a halt.
    if (desk.turn.position.armies[first]?.at !== choice[0] || keepsPost(desk, first)) break;
  }
  return desk.lines.length > written;
}

function raid(desk: Desk, key: string): boolean {
  const { turn, seat } = desk;
  const { at, units } = turn.army(key);
  const army = slotOfArmy(key);
  const isEasy = (place: string): boolean => turn.fightersAt(place).length === 0 && !barToRaid(turn, seat, key, place);
  const place = totalOf(units) >= WEAK_ARMY ? turn.world.neighbours(at).find(isEasy) : undefined;
  return place !== undefined && desk.give({ kind: 'raid', army, place }, `raid ${place} with army ${army}`);
}

/** A weak army makes for a muster place; a strong one for a raided place, or the front. */
function regroup(desk: Desk, key: string): void {
  const { turn, seat } = desk;
  const { units } = turn.army(key);
  const musters = musterPlaces(turn, seat);
  const isWanted = (place: string): boolean => {
    if (totalOf(units) < WEAK_ARMY) return musters.includes(place);
    if (turn.isHome(seat, place) && turn.space(place).raided) return true;
    return turn.world.neighbours(place).some((next) => turn.areEnemies(seat, turn.controller(next)));
  };
  const [goal] = ways(desk, [key], (place) => turn.controller(place) === seat && isWanted(place));
  if (goal) march(desk, [key], goal[1]);
}

/** Warships at sea prey on whoever trades there unguarded, or keep pirates off their own merchants. */
export function leadFleets(desk: Desk): void {
  const { turn, seat, chance } = desk;
  for (const place of turn.world.seas.filter((sea) => totalOf(turn.warships(seat, sea)) >= 1)) {
    const hasCompany = Object.keys(turn.space(place).units ?? {}).length > 1;
    if (!hasCompany) continue;
    if (chance() < 0.5) desk.give({ kind: 'pirate', place }, `pirate in ${place}`);
    else desk.give({ kind: 'hunt', place }, `hunt pirates in ${place}`);
  }
}
