/** The units that an event or RP bring, and where they may appear (A5 to A7, E6). */

import { idsOf, refusal, refuse, unitName } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { cardName, counterName, locationName } from '../../world/phrases.ts';
import { type Counter, without } from '../../world/pieces.ts';
import type { Card } from '../../world/scenario.ts';
import type { World } from '../../world/world.ts';
import type { Draft } from '../draft.ts';
import { arrive, isVacant } from '../entry.ts';
import type { Plan } from '../plan.ts';

function isSecure(situation: Situation, counter: Counter, space: string): boolean {
  const side = situation.world.sideOf(counter);
  const isHeld = situation.controls(side, space) && !situation.isBesieged(space) && situation.isPassable(side, space);
  return isHeld && situation.isSupplied(counter, space);
}

function qualifies(situation: Situation, counter: Counter, space: string): boolean {
  return isSecure(situation, counter, space) && situation.roomIn(space) > 0 && !situation.banByCard(counter, space);
}

/** A5. */
function homesFor(situation: Situation, army: Counter): string[] {
  const { id, home } = situation.world.nationOf(army);
  const isParisFull = id === 'fr' && isSecure(situation, army, 'paris') && situation.roomIn('paris') === 0;
  return [...home, ...(isParisFull ? ['orleans'] : [])].filter((space) => qualifies(situation, army, space));
}

/** The lawful places for a card's unit, the default first. */
export function placesFor(draft: Draft, { id, enters, at }: Card, unit: string): string[] {
  const { world } = draft;
  if (enters) return idsOf(world.spaces.filter((space) => space.nation === enters && !draft.occupant(space.id))).sort();
  if (!world.isArmy(unit)) return at?.filter((space) => isVacant(draft, unit, space)) ?? ['reserve'];
  const isLawful = (space: string): boolean => {
    if (world.space(space).beach) return !draft.hasCome('no-landings') && isVacant(draft, unit, space);
    return (
      qualifies(draft, unit, space) && (!world.cardsWith('needs-pipeline').includes(id) || draft.hasCome('pipeline'))
    );
  };
  return [...(at ?? []).filter(isLawful), ...homesFor(draft, unit)];
}

/** E6, the default first. */
export function placesForRebuilding(situation: Situation, counter: Counter): string[] {
  const { id, type, nation } = situation.world.unit(counter);
  if (id === 'ana') return isVacant(situation, counter, 'arabia') ? ['arabia'] : [];
  if (type === 'corps') return ['reserve'];
  const isBelgradeCut = nation === 'sb' && situation.controls('cp', 'nis');
  const homes = homesFor(situation, counter).filter((space) => !(isBelgradeCut && space === 'belgrade'));
  return homes.length === 0 && id === 'be1' && qualifies(situation, counter, 'calais') ? ['calais'] : homes;
}

/** The place that an order asks for, or else the default. It refuses one that is not lawful. */
export function choosePlace(unit: Counter, places: string[], wanted: string | undefined, rule: string): string {
  const values = { unit: counterName(unit), where: places.map(locationName) };
  const first = places[0] ?? refuse('paths-of-glory.no-place', values, rule);
  if (!wanted || places.includes(wanted)) return wanted ?? first;
  return refuse('paths-of-glory.bad-place', { ...values, place: locationName(wanted) }, rule);
}

/** P50, N5: a Near East army that doesn't enter at one of its card's own spaces. */
export function entersAtHome(world: World, { at }: Card, unit: string, place: string): boolean {
  return world.unit(unit).near_east === true && at !== undefined && !at.includes(place);
}

/** Places one of the units that the action's event brings, or refuses to. */
export function placeArrival(plan: Plan, unit: string, wanted?: string): void {
  const card = plan.play?.card as Card;
  const rule = card.enters ? 'A7' : 'A5';
  if (!plan.arriving.includes(unit))
    refuse('paths-of-glory.not-on-card', { unit: unitName(unit), card: cardName(card.id) }, rule);
  plan.arriving = without(plan.arriving, [unit]);
  if (plan.unusedCounters(unit) > 0) {
    const place = choosePlace(unit, placesFor(plan, card, unit), wanted, rule);
    arrive(plan, unit, place);
    if (entersAtHome(plan.world, card, unit, place)) {
      plan.position.homebound = [...plan.position.homebound, unit];
      plan.tell({ kind: 'homebound', unit });
      plan.warn(undefined, refusal('paths-of-glory-combat.enters-at-home', { unit: unitName(unit) }, 'N5'));
    }
  } else if (plan.world.isArmy(unit)) refuse('paths-of-glory.no-counter', { unit: unitName(unit) }, rule);
}
