/** A plain player: it marches on the nearest enemy city, attacks at good odds, and ferries troops from overseas. */

import type { Language } from '../../../base/phrase.ts';
import { type Chance, seededChance } from '../../../dice/chance.ts';
import type { Position } from '../board/position.ts';
import { otherSide } from '../board/units.ts';
import type { World } from '../board/world.ts';
import { planStep } from '../plan/planner.ts';
import { mayDeclare, refitShips } from '../plan/preparations.ts';
import { deploy, shop } from './economy.ts';
import { Fronts } from './fronts.ts';
import { Offensive } from './offensive.ts';
import { redeploy } from './redeployment.ts';
import { type BotOrder, Staff } from './staff.ts';
import { writeOrder } from './writing.ts';

const SAMPLE_MOVES = 2;

export function botOrders(world: World, view: Position, chance: Chance): string[] {
  return lawful(world, view, think(world, view, chance)).map((order) => writeOrder(world, order, 'en'));
}

/** A short start for a player: the purchase or the placements, and a few moves. */
export function sampleOrders(world: World, view: Position, language: Language): string[] {
  const orders = think(world, view, seededChance('sample'));
  const [firstMove] = orders.filter((order) => order.verb === 'move');
  const moves = orders.filter(
    (order) => order.verb === 'move' && (view.phase === 'noncombat' || order.to === firstMove?.to),
  );
  const shown = view.phase === 'combat' ? moves : moves.slice(0, SAMPLE_MOVES);
  const sample = orders.filter((order) => shown.includes(order) || ['declare', 'buy', 'place'].includes(order.verb));
  return lawful(world, view, sample).map((order) => writeOrder(world, order, language));
}

function think(world: World, view: Position, chance: Chance): BotOrder[] {
  const staff = new Staff(world, view, chance);
  declareWars(staff);
  const fronts = new Fronts(staff.board);
  if (view.phase === 'combat') {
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
  if (!mayDeclare(board)) return;
  for (const power of world.powersOf(otherSide(board.side)).filter((each) => !board.areEnemies(plan.mover, each))) {
    const isNeighbour = board
      .territoriesOf(power)
      .some((id) => world.territoriesBy(id).some((next) => board.at(next).owner === plan.mover));
    const isRipe = isNeighbour && board.position.round > 1 + staff.chance() * 2;
    if (board.side === 'allies' || board.isAtWar(power) || isRipe) staff.give({ verb: 'declare', power });
  }
}

/** Drops the lines that the step as a whole refuses, until none is. */
function lawful(world: World, view: Position, orders: readonly BotOrder[]): readonly BotOrder[] {
  if (orders.length === 0) return [{ verb: 'pass' }];
  const { refusals } = planStep(
    world,
    view,
    orders.map((order, index) => ({ number: index + 1, text: '', order })),
  );
  if (refusals.length === 0) return orders;
  return lawful(
    world,
    view,
    orders.filter((_, index) => refusals.every(({ line }) => line !== undefined && line !== index + 1)),
  );
}
