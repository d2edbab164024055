/** The orders of `decisions` and `council`, but for motions. */

import { familyName, placeName, powerName } from '../mentions.ts';
import type { OrderOf } from '../order.ts';
import { familyOf, type Motion, powerOf, provinceOf } from '../position.ts';
import { holdsEnemy, isInGame, isLinkedToCapital } from '../realm.ts';
import { type Accepted, notAProvince, notRuler, type Objection, objection, type Standpoint } from './objection.ts';

export function guardObjection({ position, family }: Standpoint): Objection | undefined {
  return familyOf(position, family).guard ? objection('great-powers.has-guard', ['U4']) : undefined;
}

export function paymentObjection({ world, position, family }: Standpoint, payee: string): Objection | undefined {
  if (payee === family) return objection('great-powers.pays-itself', ['E6']);
  if (isInGame(world, position, payee)) return undefined;
  return objection('great-powers.family-out', ['E6', 'G7'], { family: familyName(payee) });
}

function notOurOccupation(at: Standpoint, place: string, rule: string): Objection | undefined {
  const unfit = notRuler(at, rule) ?? notAProvince(at.world, place);
  if (unfit || provinceOf(at.position, place).occupier === at.power) return unfit;
  return objection('great-powers.not-occupied', [rule, 'O8'], { place: placeName(place), power: powerName(at.power) });
}

export function sphereObjection(at: Standpoint, place: string): Objection | undefined {
  const unfit = notOurOccupation(at, place, 'O5');
  if (unfit) return unfit;
  const { owner } = provinceOf(at.position, place);
  if (!owner) return undefined;
  return objection('great-powers.owned-by-power', ['O5'], { place: placeName(place), power: powerName(owner) });
}

export function annexObjection(at: Standpoint, place: string): Objection | undefined {
  const { world, position, power } = at;
  const unfit = notOurOccupation(at, place, 'O6');
  if (unfit) return unfit;
  const values = { place: placeName(place), capital: placeName(powerOf(position, power).capital) };
  if (provinceOf(position, place).kind === 'barbarian')
    return objection('great-powers.annex-barbarian', ['O6'], values);
  if (holdsEnemy(position, place, power)) return objection('great-powers.annex-enemy', ['O6'], values);
  return isLinkedToCapital(world, position, place, power)
    ? undefined
    : objection('great-powers.annex-no-chain', ['O6'], values);
}

export function ballotObjection({ position, power }: Standpoint, numbers: readonly number[]): Objection | undefined {
  const tabled = powerOf(position, power).motions.length;
  for (const [index, number] of numbers.entries()) {
    if (number > tabled) return objection('great-powers.no-such-motion', ['D1'], { number, tabled });
    if (numbers.indexOf(number) < index) return objection('great-powers.motion-twice', ['D2'], { number });
  }
  return undefined;
}

/** A5, A6 */
export function vetoBar(
  { position, family }: Standpoint,
  motion: Motion | undefined,
  number: number,
): Objection | undefined {
  const army = motion?.type === 'commander' ? position.armies[motion.army] : undefined;
  if (army?.commander !== family) return objection('great-powers.veto-not-yours', ['A5'], { number });
  return army.immuneUntil >= position.turn
    ? undefined
    : objection('great-powers.veto-no-immunity', ['A5', 'A6'], { number });
}

export function vetoObjection(at: Standpoint, numbers: readonly number[]): Objection | undefined {
  const { motions } = powerOf(at.position, at.power);
  return (
    ballotObjection(at, numbers) ?? numbers.map((number) => vetoBar(at, motions[number - 1], number)).find(Boolean)
  );
}

export function bidObjection(
  { world }: Standpoint,
  { amounts }: OrderOf<'bid'>,
  accepted: Accepted,
): Objection | undefined {
  const { minBid, maxBids } = world.tables.auction;
  if (amounts.some((amount) => amount < minBid))
    return objection('great-powers.bid-too-low', ['U8'], { least: minBid });
  const bids = amounts.length + accepted.flatMap(({ order }) => (order.type === 'bid' ? order.amounts : [])).length;
  return bids > maxBids ? objection('great-powers.too-many-bids', ['U8'], { bids, most: maxBids }) : undefined;
}
