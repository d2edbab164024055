/** The orders of `actions`. */

import { sizeOf, withoutUnits } from '../forces.ts';
import { armyName, familyName, placeName, powerName, unitList, WORK_NAMES } from '../mentions.ts';
import type { OrderOf } from '../order.ts';
import { armyOf, familyOf, provinceOf } from '../position.ts';
import { canReinforce, canSailTo, guardPost, hasImprovement } from '../realm.ts';
import { routeObjection } from '../routes.ts';
import { isProvince, isSea, neighbours } from '../world.ts';
import {
  type Accepted,
  notCalm,
  notOurArmy,
  notOwnAndCalm,
  notRuler,
  type Objection,
  objection,
  type Standpoint,
} from './objection.ts';

function notInCommand(at: Standpoint, army: string, rule: string): Objection | undefined {
  const unknown = notOurArmy(at, army, rule);
  if (unknown) return unknown;
  const { commander } = armyOf(at.position, army);
  if (commander === at.family) return undefined;
  return objection('great-powers.not-in-command', [rule], { army: armyName(army), family: familyName(commander) });
}

export function disbandObjection(
  at: Standpoint,
  { army, units }: OrderOf<'disband'>,
  accepted: Accepted,
): Objection | undefined {
  const unfit = notInCommand(at, army, 'R4');
  if (unfit || !units) return unfit;
  const present = armyOf(at.position, army).units;
  const lines: number[] = [];
  let left = present;
  for (const { order, number } of accepted) {
    if (order.type !== 'disband' || order.army !== army || !order.units) continue;
    left = withoutUnits(left, order.units);
    lines.push(number);
  }
  if (sizeOf(withoutUnits(units, left)) === 0) return undefined;
  const values = { army: armyName(army), units: unitList(present), lines, left: unitList(left) };
  return objection('great-powers.too-few-units', ['R4'], values);
}

export function recallObjection({ position, family }: Standpoint, army: string | undefined): Objection | undefined {
  if (!familyOf(position, family).guard) return objection('great-powers.no-guard', ['U4', 'U5']);
  const post = guardPost(position, family);
  if (!post) return objection('great-powers.guard-in-reserve', ['U4']);
  return army === undefined || army === post
    ? undefined
    : objection('great-powers.guard-elsewhere', ['U4'], { army: armyName(post) });
}

export function assignObjection(at: Standpoint, { army, units }: OrderOf<'assign'>): Objection | undefined {
  const { world, position, family } = at;
  const unfit =
    notOurArmy(at, army, 'R1') ??
    (units.militia ? notRuler(at, 'R1') : undefined) ??
    (units.mercenary ? notInCommand(at, army, 'R1') : undefined) ??
    (units.guard ? notInCommand(at, army, 'U4') : undefined);
  if (unfit) return unfit;
  if (units.guard && !familyOf(position, family).guard) return objection('great-powers.no-guard', ['U4', 'U5']);
  if ((units.guard ?? 0) > 1) return objection('great-powers.has-guard', ['U4']);
  if (canReinforce(world, position, army)) return undefined;
  return objection('great-powers.out-of-reach', ['R2'], {
    army: armyName(army),
    place: placeName(armyOf(position, army).at),
  });
}

export function buildObjection(at: Standpoint, { improvement, place }: OrderOf<'build'>): Objection | undefined {
  const { world, position, power } = at;
  const isClientPost =
    improvement === 'post' && isProvince(world, place) && provinceOf(position, place).patron === power;
  const unfit = isClientPost ? notCalm(at, place, 'E2') : notOwnAndCalm(at, place, 'E2');
  if (unfit) return unfit;
  const values = { place: placeName(place), work: WORK_NAMES[improvement] };
  if (hasImprovement(provinceOf(position, place), improvement))
    return objection('great-powers.already-built', ['E3'], values);
  const isInland = improvement === 'port' && neighbours(world, place, 'sea').length === 0;
  return isInland ? objection('great-powers.no-coast', ['E2'], values) : undefined;
}

export function fleetObjection({ world, position, power }: Standpoint, place: string): Objection | undefined {
  if (!isSea(world, place)) return objection('great-powers.not-a-sea', ['N1'], { place: placeName(place) });
  if (canSailTo(world, position, place, power)) return undefined;
  const seas = world.seas.filter((sea) => canSailTo(world, position, sea, power)).map(placeName);
  return objection('great-powers.sea-out-of-reach', ['N1'], { place: placeName(place), power: powerName(power), seas });
}

export function moveObjection(at: Standpoint, { army, route }: OrderOf<'move'>): Objection | undefined {
  const unfit = notInCommand(at, army, 'M10');
  if (unfit) return unfit;
  const start = armyOf(at.position, army).at;
  if (route[0] === start) return routeObjection(at.world, at.position, at.power, route);
  return objection('great-powers.stands-elsewhere', ['M8'], { army: armyName(army), place: placeName(start) });
}
