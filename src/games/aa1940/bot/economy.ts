/** What a bot buys, and where it puts it. Each economy shops for itself (G24). */

import { forceOf, minus, plus, rankedBy, refusalOf, sizeOf, tally } from '../../../kit/index.ts';
import { goodsForSale, largestGarrison } from '../rules/plan/levies.ts';
import { checkWorks } from '../rules/plan/works.ts';
import type { Economy } from '../world/economies.ts';
import { type Goods, isShip, UNITS, type Unit } from '../world/pieces.ts';
import type { Fronts } from './fronts.ts';
import { shipsWanted, shipyardsOf } from './shipbuilding.ts';
import type { Staff } from './staff.ts';

const ARMY: readonly Unit[] = ['infantry', 'artillery', 'infantry', 'tank', 'infantry', 'artillery', 'tank', 'fighter'];
/** Dearer units, for money that the factories couldn't otherwise spend. */
const UPGRADES: readonly (readonly [Unit, Unit])[] = [
  ['infantry', 'tank'],
  ['artillery', 'tank'],
  ['tank', 'bomber'],
];
const FACTORY: Goods = { 'minor-factory': 1 };
/** With less than this in hand, a bot has better uses for its money than a factory. */
const RICH = 30;
/** A factory is wanted once the nearest is this much farther from an enemy city than a new one would be. */
const LONG_MARCH = 3;

export function shop(staff: Staff, fronts: Fronts): void {
  const { board } = staff;
  for (const economy of staff.plan.economies) {
    for (const place of board.factories([economy])) {
      const points = Math.min(board.damageOf(place, 'factory'), board.moneyOf(economy.id));
      if (points > 0) staff.give({ verb: 'repair', points, target: 'factory', place });
    }
    const goods = basketOf(staff, fronts, economy);
    if (sizeOf(goods) > 0) staff.give({ verb: 'buy', goods, board: economy.board });
  }
}

function basketOf(staff: Staff, fronts: Fronts, economy: Economy): Goods {
  const { board, world } = staff;
  const isBuilding = board.moneyOf(economy.id) >= RICH && factorySite(staff, fronts, economy) !== undefined;
  const works: Goods = isBuilding ? FACTORY : {};
  const money = board.moneyOf(economy.id) - world.price(works);
  // G20: levies need no factory, so only the money limits them.
  const room = largestGarrison(staff.plan) ? money : board.totalOutput(board.factories([economy]));
  const forSale = goodsForSale(board, board.mover);
  const army = Array.from({ length: room }, (_, index) => ARMY[index % ARMY.length] as Unit);
  let goods: Goods = {};
  for (const unit of [...shipsWanted(staff, fronts, economy), ...army].filter((each) => forSale.includes(each))) {
    const more = plus(goods, forceOf(unit));
    if (sizeOf(more) <= room && world.price(more) <= money) goods = more;
  }
  for (const [cheap, dear] of sizeOf(goods) === room ? UPGRADES : []) {
    const surcharge = Math.max(1, world.cost(dear) - world.cost(cheap));
    const count = Math.min(goods[cheap] ?? 0, Math.floor((money - world.price(goods)) / surcharge));
    goods = plus(minus(goods, forceOf(cheap, count)), forceOf(dear, count));
  }
  return plus(goods, works);
}

/** A safe territory that is much nearer the war than any factory. */
function factorySite(staff: Staff, fronts: Fronts, economy: Economy): string | undefined {
  const { board, plan } = staff;
  const remoteness = (id: string): number => fronts.toCities.get(id) ?? Infinity;
  const nearest = Math.min(...board.factories([economy]).map(remoteness));
  const sites = board
    .landOf(economy.id)
    .filter((id) => fronts.toCities.has(id) && remoteness(id) + LONG_MARCH <= nearest)
    .filter((id) => sizeOf(staff.threatTo(id)) === 0 && !refusalOf(() => checkWorks(plan, id, FACTORY)));
  return rankedBy(sites, (id) => -remoteness(id))[0];
}

export function deploy(staff: Staff, fronts: Fronts): void {
  const { board, plan } = staff;
  for (const economy of plan.economies) {
    const bought = board.boughtBy(economy) ?? {};
    const site = bought['minor-factory'] && factorySite(staff, fronts, economy);
    if (site) staff.give({ verb: 'place', goods: FACTORY, place: site });
    const garrison = largestGarrison(plan);
    if (!garrison) turnOut(staff, fronts, economy);
    else if (sizeOf(bought) > 0) staff.give({ verb: 'place', goods: bought, place: garrison });
  }
}

/** Ships go where most troops wait for them, and troops to the factories nearest the war. */
function turnOut(staff: Staff, fronts: Fronts, economy: Economy): void {
  const { board } = staff;
  const bought = UNITS.flatMap((unit) => Array.from({ length: board.boughtBy(economy)?.[unit] ?? 0 }, () => unit));
  const [ships, troops] = [bought.filter(isShip), bought.filter((unit) => !isShip(unit))];
  const room = new Map(board.factories([economy]).map((id) => [id, board.outputOf(id)]));
  const place = (units: Unit[], factory: string, site: string): void => {
    const goods: Goods = tally(units.splice(0, room.get(factory)));
    room.set(factory, (room.get(factory) ?? 0) - sizeOf(goods));
    if (sizeOf(goods) > 0) staff.give({ verb: 'place', goods, place: site });
  };
  const yards = shipyardsOf(staff, fronts, economy);
  for (const { port, zone } of yards) place(ships, port, zone);

  const ports = yards.map(({ port }) => port);
  const remoteness = (id: string): number => fronts.toCities.get(id) ?? (ports.includes(id) ? 5 : 9);
  for (const factory of rankedBy([...room.keys()], (id) => -remoteness(id))) place(troops, factory, factory);
}
