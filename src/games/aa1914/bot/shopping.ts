import { countOf, forceOf, plus, sizeOf } from '../../../kit/index.ts';
import { type Force, type Piece, TROOPS, type Unit } from '../world/pieces.ts';
import type { Staff } from './staff.ts';

/** The chance that the next unit bought is of each kind. The rest are infantry. */
const MIX: readonly (readonly [Unit, number])[] = [
  ['fighter', 0.06],
  ['tank', 0.25],
  ['artillery', 0.25],
];
const MOST_TRANSPORTS = 12;

export function goShopping(staff: Staff): void {
  const { world, now, power, fronts } = staff;
  if (now.hasLostCapital(power)) return;
  const capital = world.capitalOf(power);
  if (needsTransport(staff)) staff.give({ verb: 'buy', units: { transport: 1 } });
  const overseas = now.depotsOf(power).find((id) => id !== capital && fronts.pull(id) < Infinity);
  if (overseas) buyTroops(staff, staff.plan.unspentMoney * (0.3 + 0.4 * staff.chance()), overseas);
  buyTroops(staff, staff.plan.unspentMoney);
}

function needsTransport(staff: Staff): boolean {
  const { world, now, plan, power } = staff;
  const capital = world.capitalOf(power);
  const transports = plan.transports.filter((transport) => transport.owner === power).length;
  const waiting = countOf(plan.unmoved(capital), TROOPS);
  const [yard] = now.shipyardsOf(power);
  const isSafe = yard !== undefined && !now.isHostileZone(yard, power);
  return staff.isStranded(capital) && isSafe && waiting > world.transportCapacity && transports < MOST_TRANSPORTS;
}

function buyTroops(staff: Staff, budget: number, place?: string): void {
  const { world } = staff;
  const footSoldier = world.cost('infantry');
  // The first is always infantry, so that no gun has to become one (P6).
  let units: Force = budget >= footSoldier ? { infantry: 1 } : {};
  while (budget - world.price(units) >= footSoldier) {
    units = plus(units, forceOf<Piece>(nextUnit(staff, budget - world.price(units))));
  }
  if (sizeOf(units) > 0) staff.give({ verb: 'buy', units, place });
}

function nextUnit({ world, now, chance }: Staff, money: number): Unit {
  let draw = chance();
  for (const [unit, share] of MIX) {
    const { cost, first_round } = world.figures(unit);
    draw -= share;
    if (draw < 0) return cost <= money && now.position.round >= first_round ? unit : 'infantry';
  }
  return 'infantry';
}
