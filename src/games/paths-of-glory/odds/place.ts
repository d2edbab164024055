/** The odds against a space, as the board stands. */

import type { PlaceOdds, PlaceQuestion } from '../../../kit/index.ts';
import { defendedBy, named, notesOf, phrase, refuse, undefended } from '../../../kit/index.ts';
import { countersOf, type Fighter } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { lastingDefence } from '../rules/combat/offensive.ts';
import { forceName } from '../world/phrases.ts';
import { type Counter, enemyOf, reduced, type Side, without } from '../world/pieces.ts';
import { oddsOf } from './exact.ts';
import { countersAsPut, engagementAsPut } from './question.ts';

export function oddsAt(now: Situation, { attack, place, conditions }: PlaceQuestion): PlaceOdds {
  const { world, position } = now;
  const counters = countersAsPut(world, attack, enemyOf(now.occupant(place) ?? now.at(place).control));
  const [first] = counters;
  if (first === undefined) refuse('paths-of-glory.odds-need-forces', {});
  const side = world.sideOf(first);
  const enemy = enemyOf(side);
  const attackers = counters.map((counter) => ({ space: 'attack', counter: atItsStrength(now, counter) }));
  const defenders = defendersOf(now, enemy, place);
  const ground = {
    terrain: world.space(place).terrain,
    trench: now.trenchOf(enemy, place),
    fort: now.fortOf(enemy, place),
  };
  if (defenders.length + ground.fort === 0) return undefended(place);

  const troops = {
    attack: { fighters: attackers, reserve: position[side].reserve },
    defend: { fighters: defenders, reserve: position[enemy].reserve },
  };
  const engagement = engagementAsPut(world, troops, conditions, ground);
  const { terrain, trench, fort, defend } = engagement;
  const lasting = lastingDefence(now, attackers, place);
  return {
    odds: oddsOf(world, { ...engagement, defend: { ...defend, effects: [...defend.effects, ...lasting] } }),
    notes: notesOf(
      phrase('paths-of-glory.odds-attackers', { force: forceName(countersOf(attackers)) }),
      defenders.length > 0 && defendedBy([{ holder: enemy, units: forceName(countersOf(defenders)) }]),
      phrase('paths-of-glory.odds-ground', { terrain: named('terrain', terrain), trench, fort }),
      lasting.includes('free hold') && phrase('paths-of-glory-combat.forecast-free-hold'),
      phrase('paths-of-glory.odds-assumes'),
    ),
  };
}

/** An army that stands reduced on the map attacks so, however it was written. */
function atItsStrength(now: Situation, counter: Counter): Counter {
  const isWorn =
    now.world.isArmy(counter) && now.world.spaces.some(({ id }) => now.unitsIn(id).includes(reduced(counter)));
  return isWorn ? reduced(counter) : counter;
}

/** S4, L7 */
function defendersOf(now: Situation, side: Side, space: string): Fighter[] {
  const units = now.ownUnits(side, space);
  const fresh = without(units, now.position.action?.retreated[space] ?? []);
  const fighter = (counter: Counter): Fighter => ({ space, counter, unsupplied: !now.isSupplied(counter, space) });
  return [...fresh.map(fighter), ...without(units, fresh).map((counter) => ({ ...fighter(counter), retreated: true }))];
}
