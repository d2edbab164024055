/** A plain player: it marches on the nearest enemy city, attacks at good odds, and ferries troops from overseas. */

import { type Chance, type Language, seededChance } from '../../../kit/index.ts';
import { numbered } from '../../axis-allies/index.ts';
import { planStep } from '../orders/check.ts';
import { VERBS } from '../orders/verbs/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { Plan } from '../rules/plan/plan.ts';
import { refitShips } from '../rules/plan/purchases.ts';
import { otherSide } from '../world/pieces.ts';
import { deploy, shop } from './economy.ts';
import { Fronts } from './fronts.ts';
import { Offensive } from './offensive.ts';
import { redeploy } from './redeployment.ts';
import { Staff } from './staff.ts';

const SAMPLE_MOVES = 2;

export function botOrders(view: Situation, chance: Chance): string[] {
  return lawful(view, decide(view, chance)).map((order) => VERBS.write(order, 'en', view.world.names, view));
}

/** A short start for a player: the purchase or the placements, and a few moves. */
export function sampleOrders(view: Situation, language: Language): string[] {
  const orders = decide(view, seededChance('sample'));
  const [firstMove] = orders.filter((order) => order.verb === 'move');
  const moves = orders.filter((order) => order.verb === 'move' && (!view.isCombatStep || order.to === firstMove?.to));
  const shown = view.isCombatStep ? moves : moves.slice(0, SAMPLE_MOVES);
  const sample = orders.filter((order) => shown.includes(order) || ['declare', 'buy', 'place'].includes(order.verb));
  return lawful(view, sample).map((order) => VERBS.write(order, language, view.world.names, view));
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

/** The Allies join in as soon as they may. The Axis turn on a neighbour after the first round, and on others who fight them. */
function declareWars(staff: Staff): void {
  const { board, world, plan } = staff;
  if (!board.mayDeclare()) return;
  for (const power of world.powersOf(otherSide(board.side)).filter((each) => !board.areEnemies(plan.mover, each))) {
    const borders = board.territoriesOf(power).flatMap((id) => world.territoriesBy(id));
    const isNeighbour = borders.some((id) => board.at(id).owner === plan.mover);
    const isRipe = isNeighbour && board.position.round > 1 + staff.chance() * 2;
    if (board.side === 'allies' || board.isAtWar(power) || isRipe) staff.give({ verb: 'declare', power });
  }
}

/** Drops the lines that the step as a whole refuses, until none is. */
function lawful(view: Situation, orders: readonly Order[]): readonly Order[] {
  if (orders.length === 0) return [{ verb: 'pass' }];
  const { refusals } = planStep(view, numbered(orders));
  const kept = orders.filter((_, index) => refusals.every(({ line }) => line !== undefined && line !== index + 1));
  return refusals.length === 0 ? orders : lawful(view, kept);
}
