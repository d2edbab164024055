import type { Chance } from '../../../dice/chance.ts';
import type { Realm } from '../realm.ts';
import { Desk } from './desk.ts';
import { leadArmies, leadFleets } from './marshal.ts';
import { buildMerchant, raiseForces, spendSurplus } from './quartermaster.ts';
import { conductAffairs } from './statecraft.ts';

/** One turn's orders, from the nation's own guess at the position. */
export function botOrders(guessed: Realm, seat: string, chance: Chance): string[] {
  const desk = new Desk(guessed, seat, chance);
  conductAffairs(desk);
  buildMerchant(desk);
  raiseForces(desk);
  spendSurplus(desk);
  leadArmies(desk);
  leadFleets(desk);
  return desk.lines.length > 0 ? desk.lines : ['pass'];
}
