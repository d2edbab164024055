/** What comes before any move: declarations, purchases and repairs (sections P and B). */

import { phrase } from '../../../base/phrase.ts';
import { forceOf, minus, only, plus, sizeOf, sumOf, withForce } from '../../../kit/board/counts.ts';
import type { Situation } from '../board/situation.ts';
import { GOODS, isDamaged, type Power, repaired, SHIPS } from '../board/units.ts';
import { targetName, troops } from '../board/words.ts';
import type { Buy, Declare, Repair } from '../orders/order.ts';
import { barred, enforce, refuse } from '../shared/refusal.ts';
import { placeName, powerName, unitName } from '../shared/report-parts.ts';
import type { Plan } from './plan.ts';

/** P2 to P4: whether the mover may declare war in the step that is due. */
export function mayDeclare(now: Situation): boolean {
  const { declares_from, late_declaration } = now.world.home(now.mover);
  const { round } = now.position;
  return now.isCombatStep ? round >= declares_from || now.isProvoked(now.mover) : round === late_declaration;
}

export function planDeclaration(plan: Plan, line: number, { power, place }: Declare): void {
  if (power !== undefined) declareOnPower(plan, power);
  else if (!plan.board.isCombatStep) refuse(phrase('aa1940.combat-step-only'), 'T2');
  else if (plan.board.at(place).neutral === 'strict') plan.defied.set(place, line);
  else enforce(barred('aa1940.not-a-strict-neutral', place, 'N5'));
}

function declareOnPower(plan: Plan, enemy: Power): void {
  const { board, world, mover } = plan;
  if (world.sideOf(enemy) === board.side) refuse(phrase('aa1940.own-side', { power: powerName(enemy) }), 'P2');
  if (!mayDeclare(board)) {
    const { declares_from: round, late_declaration } = world.home(mover);
    const reason = board.isCombatStep ? phrase('aa1940.too-early', { round }) : phrase('aa1940.combat-step-only');
    refuse(reason, late_declaration ? 'P4' : 'P3');
  }
  if (board.areEnemies(mover, enemy)) return;
  if (board.isCombatStep) {
    board.declareOn(enemy);
    plan.events.push({ kind: 'war', enemy });
  } else plan.lateEnemies.add(enemy);
}

export function planPurchase(plan: Plan, { goods }: Buy): void {
  const { board, world } = plan;
  const wreck = GOODS.find((good) => goods[good] && isDamaged(good));
  if (wreck) refuse(phrase('aa1940.not-for-sale', { unit: unitName(wreck) }), 'B1');
  const cost = world.price(goods);
  checkCapital(plan);
  spend(plan, cost, 'B1');
  board.set({ bought: plus(board.position.bought, goods) });
  plan.events.push({ kind: 'bought', goods, cost });
}

export function planRepair(plan: Plan, { points, target, place }: Repair): void {
  const { board } = plan;
  const damage = board.damageOf(place, target);
  const values = { place: placeName(place), target: targetName(target), damage };
  checkCapital(plan);
  if (!board.facilityIn(place, target)) refuse(phrase('aa1940.no-facility', values), 'B2');
  if (board.at(place).owner !== plan.mover) refuse(phrase('aa1940.not-yours', values), 'B2');
  if (points > damage) refuse(phrase('aa1940.too-little-damage', values), 'B2');
  spend(plan, points, 'B2');
  board.setDamage(place, target, damage - points);
  plan.events.push({ kind: 'repaired', place, target, points });
}

export function checkCapital({ board, mover }: Plan): void {
  if (board.hasLostCapital(mover)) refuse(phrase('aa1940.capital-lost'), 'L3');
}

function spend({ board, mover }: Plan, cost: number, rule: string): void {
  const money = board.moneyOf(mover);
  const bought = board.position.bought ? troops(board.position.bought) : null;
  if (cost > money) refuse(phrase('aa1940.too-dear', { cost, money, bought }), rule);
  board.pay(mover, -cost);
}

/** B3 */
export function refitShips({ board, world, mover, events }: Plan): void {
  if (!board.isCombatStep || board.hasLostCapital(mover)) return;
  const wrecks = SHIPS.filter(isDamaged);
  for (const { id: zone } of world.zones) {
    const fleet = board.forceOf(mover, zone);
    const damaged = only(fleet, wrecks);
    if (sizeOf(damaged) === 0 || !board.hasHarbour(zone)) continue;
    const force = sumOf(wrecks.map((unit) => forceOf(repaired(unit), damaged[unit] ?? 0)));
    board.change(zone, { units: withForce(board.at(zone).units, mover, plus(minus(fleet, damaged), force)) });
    events.push({ kind: 'refitted', zone, force });
  }
}
