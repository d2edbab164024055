import { pooled } from '../../../kit/board/counts.ts';
import type { Odds } from '../../../kit/views.ts';
import type { Power } from '../board/units.ts';
import type { World } from '../board/world.ts';
import { TO_THE_END } from '../combat/battle.ts';
import { Choices } from '../orders/standing.ts';
import type { BattleEvent } from '../turn/events.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds, TRIALS } from './sea-odds.ts';

/** Every reader's report tells of the same battles. */
const weighed = new WeakMap<BattleEvent, Odds | undefined>();

/** The odds that a battle had, if fought to the end by the defaults: they betray nobody's standing orders. */
export function oddsOf(world: World, mover: Power, battle: BattleEvent): Odds | undefined {
  if (!weighed.has(battle)) weighed.set(battle, weigh(world, mover, battle));
  return weighed.get(battle);
}

function weigh(world: World, mover: Power, { place, attackers, defenders, bombarding }: BattleEvent): Odds | undefined {
  if (!world.isSea(place)) return landOdds(world, { attackers, defenders: pooled(defenders), bombarding })?.odds;
  const fight = { attackers: { [mover]: attackers }, defenders, tactics: TO_THE_END };
  return seaOdds({ world, choices: new Choices(world), place }, fight, TRIALS.report);
}
