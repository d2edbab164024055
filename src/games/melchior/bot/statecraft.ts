/** Whom a bot fights. */

import { greatestBy, merged, totalOf } from '../counts.ts';
import { stateArmy } from '../diplomacy.ts';
import { isInReach } from '../occupation.ts';
import type { Desk } from './desk.ts';

/** Of starting a war in a turn of peace. */
const WARLIKE = 0.7;
/** Of taking each tactic that it can afford, so that bots don't all learn the same. */
const STUDIOUS = 0.3;
/** Units in the field before a bot takes on another player. */
const WAR_STRENGTH = 14;
/** How many times an AI state's army a bot wants to have. */
const EDGE = 1.7;
const AI_LURE = 0.7;
/** A lead in the size of lands that outweighs any whim. */
const ALARMING_LEAD = 10;

export function conductAffairs(desk: Desk): void {
  const { turn, seat, chance } = desk;
  const { world } = turn;
  for (const tactic of Object.keys(world.tables.tactics)) {
    if (chance() < STUDIOUS) desk.give({ kind: 'learn', tactic }, `learn ${tactic}`);
  }
  if (turn.isAtWar(seat) || chance() > WARLIKE) return;

  const strength = totalOf(merged(turn.armiesOf(seat).map((key) => turn.army(key).units)));
  const isPrey = (state: string): boolean => {
    if (state === seat || turn.relation(seat, state)) return false;
    const needed = world.isPlayer(state) ? WAR_STRENGTH : EDGE * totalOf(stateArmy(turn, state)?.units);
    return (
      strength >= needed &&
      turn.provincesOwned(state).some((each) => world.provincesBy(each).some((next) => turn.isHome(seat, next)))
    );
  };
  // An AI state is the easiest prey, but whoever pulls ahead of the rest becomes everyone's.
  const sizeOf = (nation: string): number => turn.totalSize(turn.placesOwned(nation));
  const lure = (state: string): number =>
    world.isPlayer(state) ? (sizeOf(state) - sizeOf(seat)) / ALARMING_LEAD : AI_LURE;
  const appeal = new Map(world.states.filter(isPrey).map((state) => [state, chance() + lure(state)]));
  const nation = greatestBy([...appeal.keys()], (state) => appeal.get(state) ?? 0);
  if (nation === undefined || !desk.give({ kind: 'war', nation }, `declare war on ${nation}`)) return;
  const wanted = turn.provincesOwned(nation).filter((province) => isInReach(turn, seat, province, 0));
  if (world.isPlayer(nation) && wanted.length > 0) desk.lines.push(`claim ${wanted.join(', ')}`);
}
