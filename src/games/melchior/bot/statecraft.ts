/** Whom a bot fights. */

import { rankedBy, sizeOf } from '../../../kit/index.ts';
import { isInReach } from '../rules/turn/occupation.ts';
import type { Staff } from './staff.ts';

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

export function conductAffairs(staff: Staff): void {
  const { turn, seat, chance } = staff;
  const { world } = turn;
  for (const tactic of Object.keys(world.tables.tactics)) {
    if (chance() < STUDIOUS) staff.give({ verb: 'learn', tactic });
  }
  if (turn.isAtWar(seat) || chance() > WARLIKE) return;

  const strength = turn.unitsIn(turn.armiesOf(seat));
  const isPrey = (state: string): boolean => {
    if (state === seat || turn.relation(seat, state)) return false;
    const needed = world.isPlayer(state) ? WAR_STRENGTH : EDGE * sizeOf(turn.stateArmy(state)?.units);
    const borderlands = turn.provincesOwned(state).flatMap((province) => world.provincesBy(province));
    return strength >= needed && borderlands.some((next) => turn.isHome(seat, next));
  };
  // An AI state is the easiest prey, but whoever pulls ahead of the rest becomes everyone's.
  const lure = (state: string): number =>
    world.isPlayer(state) ? (turn.landsOf(state) - turn.landsOf(seat)) / ALARMING_LEAD : AI_LURE;
  const [nation] = rankedBy(world.states.filter(isPrey), (state) => chance() + lure(state));
  if (nation === undefined || !staff.give({ verb: 'war', nation })) return;
  const wanted = turn.provincesOwned(nation).filter((province) => isInReach(turn, seat, province, 0));
  if (world.isPlayer(nation) && wanted.length > 0) staff.give({ verb: 'claim', provinces: wanted });
}
