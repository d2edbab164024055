import { type Phrase, phrase, type Values } from '../../../base/phrase.ts';
import type { OrderLine } from '../../../kit/contract.ts';
import { armyName, familyName, placeName, powerName } from '../mentions.ts';
import type { Order } from '../order.ts';
import { flagOf, type Position, powerOf, provinceOf } from '../position.ts';
import { armiesOf } from '../realm.ts';
import { allegianceOf, isProvince, type World } from '../world.ts';

export interface Objection {
  readonly reason: Phrase;
  readonly rules: readonly string[];
}

export function objection(code: string, rules: readonly string[], values?: Values): Objection {
  return { reason: phrase(code, values), rules };
}

/** A family and the position that it acts in. */
export interface Standpoint {
  readonly world: World;
  readonly position: Position;
  readonly family: string;
  readonly power: string;
}

export function standpointOf(world: World, position: Position, family: string): Standpoint {
  return { world, position, family, power: allegianceOf(world, family) };
}

/** The lines of a submission that have been accepted so far. */
export type Accepted = readonly OrderLine<Order>[];

export function notAProvince(world: World, place: string): Objection | undefined {
  return isProvince(world, place)
    ? undefined
    : objection('great-powers.not-a-province', ['G2'], { place: placeName(place) });
}

export function notOwned({ world, position, power }: Standpoint, place: string, rule: string): Objection | undefined {
  if (!isProvince(world, place)) return notAProvince(world, place);
  if (provinceOf(position, place).owner === power) return undefined;
  return objection('great-powers.not-owned', [rule], { place: placeName(place), power: powerName(power) });
}

export function notCalm({ position }: Standpoint, place: string, rule: string): Objection | undefined {
  const { occupier, revolt } = provinceOf(position, place);
  if (occupier)
    return objection('great-powers.is-occupied', [rule], { place: placeName(place), power: powerName(occupier) });
  return revolt > 0 ? objection('great-powers.is-in-revolt', [rule], { place: placeName(place) }) : undefined;
}

export function notOwnAndCalm(at: Standpoint, place: string, rule: string): Objection | undefined {
  return notOwned(at, place, rule) ?? notCalm(at, place, rule);
}

export function notRuler({ position, family, power }: Standpoint, rule: string): Objection | undefined {
  const { ruler } = powerOf(position, power);
  return ruler === family ? undefined : objection('great-powers.not-ruler', [rule], { ruler: familyName(ruler) });
}

export function notOurArmy({ position, power }: Standpoint, army: string, rule: string): Objection | undefined {
  if (position.armies[army] && flagOf(army) === power) return undefined;
  const armies = armiesOf(position, power).map(armyName);
  return objection('great-powers.no-such-army', [rule], { army: armyName(army), power: powerName(power), armies });
}
