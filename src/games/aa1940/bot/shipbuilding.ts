/** The ships that a power across the sea needs: a transport for every two troops that wait, and warships to guard them. */

import { clamp, only, rankedBy, sum, sumOf } from '../../../kit/index.ts';
import type { Economy } from '../world/economies.ts';
import { type Unit, WARSHIPS } from '../world/pieces.ts';
import type { Fronts } from './fronts.ts';
import type { Staff } from './staff.ts';

const MOST_TRANSPORTS = 5;
const SQUADRON: readonly Unit[] = ['destroyer', 'battleship', 'destroyer', 'cruiser', 'submarine', 'battleship'];

interface Shipyard {
  readonly port: string;
  readonly zone: string;
  /** How many more transports its troops could fill. */
  readonly shortage: number;
}

/** The factories whose troops can reach the war only by sea, the one that needs ships most first. */
export function shipyardsOf(staff: Staff, fronts: Fronts, economy: Economy): Shipyard[] {
  const { board, world, plan } = staff;
  const ports = board.factories([economy]).filter((id) => fronts.isOverseas(id));
  const yards = ports.flatMap((port) => {
    const open = world.zonesBy(port).filter((id) => !board.isHostile(id));
    const meritOf = (id: string): number =>
      staff.isSafeAtSea(id, []) ? world.zonesBy(id).length + plan.freeIn(id).length : -staff.perilAt(id);
    const [zone] = rankedBy(open, meritOf);
    if (!zone) return [];
    const waiting = sum([port, ...world.territoriesBy(port)].map((id) => staff.spareTroops(id).length));
    const idle = sum([zone, ...world.zonesBy(zone)].map((id) => staff.transportsIn(id, 'empty').length));
    return { port, zone, shortage: Math.floor(waiting / 2) - idle };
  });
  return rankedBy(yards, ({ shortage }) => shortage);
}

export function shipsWanted(staff: Staff, fronts: Fronts, economy: Economy): Unit[] {
  const { board, world } = staff;
  const [yard] = shipyardsOf(staff, fronts, economy);
  if (!yard) return [];
  const fleets = staff.fleets.map((zone) => board.forceOf(board.mover, zone));
  const navy = sumOf(fleets);
  const transports = Array.from({ length: clamp(yard.shortage, 0, MOST_TRANSPORTS) }, (): Unit => 'transport');
  const isUnguarded = world.price(only(navy, WARSHIPS)) <= world.price(only(navy, ['transport'])) / 2;
  const escorts: Unit[] = isUnguarded ? ['destroyer'] : [];
  if (staff.isSafeAtSea(yard.zone, [])) return [...escorts, ...transports];

  // Ships that would be sunk at their moorings are not worth buying until there is money for enough of them.
  const squadron: Unit[] = [];
  for (const unit of SQUADRON) {
    if (sum([...squadron, unit].map((each) => world.cost(each))) <= board.moneyOf(economy.id)) squadron.push(unit);
    if (staff.isSafeAtSea(yard.zone, squadron)) return [...squadron, ...transports];
  }
  return [];
}
