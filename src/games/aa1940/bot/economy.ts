/** What a bot buys, and where it puts it. */

import { countOf, forceOf, minus, plus, sizeOf, sumOf, tally } from '../../../kit/index.ts';
import { type Force, type Goods, isShip, SURFACE_WARSHIPS, UNITS, type Unit } from '../world/pieces.ts';
import type { Fronts } from './fronts.ts';
import type { Staff } from './staff.ts';

const ARMY: readonly Unit[] = ['infantry', 'artillery', 'infantry', 'tank', 'infantry', 'artillery', 'tank', 'fighter'];
/** Dearer units, for money that the factories couldn't otherwise spend. */
const UPGRADES: readonly (readonly [Unit, Unit])[] = [
  ['infantry', 'tank'],
  ['artillery', 'tank'],
  ['tank', 'bomber'],
];

export function shop(staff: Staff, fronts: Fronts): void {
  const { board, world, plan } = staff;
  for (const place of board.factories()) {
    const points = Math.min(board.damageOf(place, 'factory'), board.moneyOf(plan.mover));
    if (points > 0) staff.give({ verb: 'repair', points, target: 'factory', place });
  }
  const money = board.moneyOf(plan.mover);
  const room = board.totalOutput();
  const army = Array.from({ length: room }, (_, index) => ARMY[index % ARMY.length] as Unit);
  let goods: Force = {};
  for (const unit of [...fleetWishes(staff, fronts), ...army]) {
    const more = plus(goods, forceOf(unit));
    if (sizeOf(more) <= room && world.price(more) <= money) goods = more;
  }
  for (const [cheap, dear] of sizeOf(goods) === room ? UPGRADES : []) {
    const surcharge = Math.max(1, world.cost(dear) - world.cost(cheap));
    const count = Math.min(goods[cheap] ?? 0, Math.floor((money - world.price(goods)) / surcharge));
    goods = plus(minus(goods, forceOf(cheap, count)), forceOf(dear, count));
  }
  if (sizeOf(goods) > 0) staff.give({ verb: 'buy', goods });
}

/** A power across the sea needs a transport for every two troops that wait, and warships to guard them. */
function fleetWishes(staff: Staff, fronts: Fronts): Unit[] {
  const { board, world, plan } = staff;
  const capital = board.capitalOf(plan.mover);
  if (!capital || !fronts.isOverseas(capital)) return [];
  if (world.zonesBy(capital).some((zone) => board.isHostile(zone))) return [];
  const navy = sumOf(world.zones.map(({ id }) => board.forceOf(plan.mover, id)));
  const waiting = countOf(board.forceOf(plan.mover, capital), ['infantry', 'artillery', 'mech', 'tank']);
  const idle = world.zonesBy(capital).reduce((sum, zone) => sum + (board.forceOf(plan.mover, zone).transport ?? 0), 0);
  const transports = Math.max(0, Math.min(3, Math.floor(waiting / 2) - idle));
  const escorts: Unit[] = countOf(navy, SURFACE_WARSHIPS) <= (navy.transport ?? 0) ? ['destroyer'] : [];
  return [...escorts, ...Array.from({ length: transports }, (): Unit => 'transport')];
}

/** Ships go by the capital, and troops to the factories nearest the war. */
export function deploy(staff: Staff, fronts: Fronts): void {
  const { board, world } = staff;
  const bought = UNITS.flatMap((unit) => Array.from({ length: board.position.bought?.[unit] ?? 0 }, () => unit));
  const [ships, troops] = [bought.filter(isShip), bought.filter((unit) => !isShip(unit))];
  const capital = board.capitalOf(board.mover);
  const remoteness = (id: string): number => fronts.toCities.get(id) ?? (id === capital ? 5 : 9);
  for (const factory of board.factories().sort((a, b) => remoteness(a) - remoteness(b))) {
    const zone = factory === capital ? world.zonesBy(factory).findLast((id) => !board.isHostile(id)) : undefined;
    const launched: Goods = tally(zone ? ships.splice(0, board.outputOf(factory)) : []);
    const raised: Goods = tally(troops.splice(0, board.outputOf(factory) - sizeOf(launched)));
    if (zone && sizeOf(launched) > 0) staff.give({ verb: 'place', goods: launched, place: zone });
    if (sizeOf(raised) > 0) staff.give({ verb: 'place', goods: raised, place: factory });
  }
}
