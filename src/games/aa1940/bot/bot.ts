/** A plain player: it marches on the nearest enemy city, attacks at good odds, and convoys troops from overseas. */

import { type Chance, type Language, seededChance } from '../../../kit/index.ts';
import { numbered } from '../../axis-allies/index.ts';
import { planStep } from '../orders/check.ts';
import { halfway } from '../orders/quiet-turn.ts';
import { VERBS } from '../orders/verbs/index.ts';
import { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { Plan } from '../rules/plan/plan.ts';
import { refitShips } from '../rules/plan/purchases.ts';
import { botBid } from './bid.ts';
import { deploy, shop } from './economy.ts';
import { Fronts } from './fronts.ts';
import { Offensive } from './offensive.ts';
import { declareWars } from './politics.ts';
import { redeploy } from './redeployment.ts';
import { Staff } from './staff.ts';

const SAMPLE_MOVES = 2;

export function botOrders(view: Situation, chance: Chance): string[] {
  const orders = view.isBidStep ? botBid(view, chance) : mailOf(view, (step) => decide(step, chance));
  return orders.map((order) => VERBS.write(order, 'en', view.world.names, view));
}

export function sampleOrders(view: Situation, language: Language): string[] {
  const orders = view.isBidStep ? botBid(view, seededChance('sample')).slice(0, SAMPLE_MOVES) : mailOf(view, sampleOf);
  return orders.map((order) => VERBS.write(order, language, view.world.names, view));
}

/** A short start for a player: the purchase or the placements, and a few moves. */
function sampleOf(view: Situation): Order[] {
  const orders = decide(view, seededChance('sample'));
  const [firstMove] = orders.filter((order) => order.verb === 'move');
  const moves = orders.filter((order) => order.verb === 'move' && (!view.isCombatStep || order.to === firstMove?.to));
  const shown = view.isCombatStep ? moves : moves.slice(0, SAMPLE_MOVES);
  return orders.filter((order) => shown.includes(order) || ['declare', 'buy', 'place'].includes(order.verb));
}

/** The lawful orders of the step that is due, and those of the next too where nothing is fought (Q14). */
function mailOf(view: Situation, ordersFor: (step: Situation) => readonly Order[]): readonly Order[] {
  const first = lawful(view, ordersFor(view));
  const later = view.isCombatStep ? halfway(view, numbered(first)) : undefined;
  if (!later || later.isBarred) return first;
  const next = new Situation(view.world, later.position);
  const whole: Order[] = [...first, { verb: 'noncombat' }, ...lawful(next, ordersFor(next))];
  return whole.filter(({ verb }) => verb !== 'pass');
}

function decide(view: Situation, chance: Chance): Order[] {
  const staff = new Staff(VERBS, new Plan(view), chance);
  declareWars(staff);
  const fronts = new Fronts(staff.board);
  if (view.isCombatStep) {
    shop(staff, fronts);
    refitShips(staff.plan);
    new Offensive(staff, fronts).launch();
  } else {
    redeploy(staff, fronts);
    deploy(staff, fronts);
  }
  return staff.orders;
}

/** Drops the lines that the step as a whole refuses, until none is. */
function lawful(view: Situation, orders: readonly Order[]): readonly Order[] {
  if (orders.length === 0) return [{ verb: 'pass' }];
  const { refusals } = planStep(view, numbered(orders));
  const kept = orders.filter((_, index) => refusals.every(({ line }) => line !== undefined && line !== index + 1));
  return refusals.length === 0 ? orders : lawful(view, kept);
}
