/** A bot's noncombat moves at sea: convoys take troops to the war, and go back for more. */

import { idsOf, rankedBy } from '../../../kit/index.ts';
import type { Piece } from '../rules/piece.ts';
import { mooringRefusal } from '../rules/politics/waters.ts';
import { type Distances, distancesTo, type Fronts, isRival, nearest } from './fronts.ts';
import { requestsOf, type Staff } from './staff.ts';

export class Navy {
  private readonly outward: Distances;
  private readonly homeward: Distances;

  constructor(
    private readonly staff: Staff,
    private readonly fronts: Fronts,
  ) {
    const { board, world } = staff;
    const beaches = idsOf(world.territories).filter((id) =>
      isRival(board, id) ? fronts.isWorthALanding(id) : this.isBridgehead(id),
    );
    const quays = [...board.factories(), ...staff.posts.filter((id) => staff.spareTroops(id).length > 1)];
    this.outward = this.byWater(beaches);
    this.homeward = this.byWater(quays.filter((id) => !world.isSea(id) && fronts.isOverseas(id)));
  }

  /** The fleets nearest the war go first, so that the others may shelter with them. */
  sail(): void {
    const { staff } = this;
    for (const zone of rankedBy(staff.fleets, (id) => -(this.outward.get(id) ?? 0))) {
      this.embark(zone);
      const unmoved = (state: 'empty' | 'laden'): Piece[] =>
        staff.transportsIn(zone, state).filter((each) => !each.hasMoved);
      const [laden, empty] = [unmoved('laden'), unmoved('empty')];
      const isGoingBack = laden.length === 0 && empty.length > 0;
      if (!isGoingBack) this.disembark(this.steer([...laden, ...staff.escorts(zone)], zone, this.outward));
      if (empty.length > 0) this.embark(this.steer([...empty, ...staff.escorts(zone)], zone, this.homeward));
    }
  }

  /** Troops are put ashore among friends near the war, and on a rich island that is theirs for the asking (G27). */
  private isBridgehead(id: string): boolean {
    const { board, world } = this.staff;
    const isWard = world.exile(board.at(id).owner)?.guardians.includes(board.mover) === true;
    return isWard ? this.fronts.isWorthALanding(id) : board.isFriendly(id) && this.fronts.isNearTheWar(id);
  }

  private byWater(coasts: readonly string[]): Distances {
    const { world, plan } = this.staff;
    return distancesTo(
      coasts.flatMap((id) => world.zonesBy(id)),
      (zone) => world.zonesBy(zone).filter((next) => !plan.terrain.entryRefusal('submarine', zone, next)),
    );
  }

  /** Sails as far towards a goal as is safe, or else out of the worst danger, and says where that is. */
  private steer(ships: readonly Piece[], from: string, goals: Distances): string {
    const { staff } = this;
    const [first] = ships;
    if (!first) return from;
    const reach = [...staff.plan.terrain.reach('transport', from, first.range).keys()];
    const open = reach.filter((zone) => ships.every(({ unit }) => !mooringRefusal(staff.board, unit, zone)));
    const arrivals = ships.map(({ unit }) => unit);
    const safe = open.filter((zone) => staff.isSafeAtSea(zone, zone === from ? [] : arrivals));
    const to = nearest(safe, goals) ?? safe[0] ?? rankedBy(open, (zone) => -staff.perilAt(zone))[0];
    if (!to || to === from) return from;
    const areEmpty = ships.every(({ cargo }) => cargo.length === 0);
    const units = requestsOf(ships).map((request) =>
      areEmpty && request.unit === 'transport' ? { ...request, state: 'empty' as const } : request,
    );
    return staff.give({ verb: 'move', units, from, to }) ? to : from;
  }

  private embark(zone: string): void {
    const { staff } = this;
    for (const from of staff.world.territoriesBy(zone).filter((id) => this.fronts.isOverseas(id))) {
      const passengers = staff.passengersIn(from, staff.transportsIn(zone, 'empty').length);
      const pickups = [{ units: requestsOf(passengers), from }];
      if (passengers.length > 0) staff.give({ verb: 'ship', pickups, to: zone, route: [zone] });
    }
  }

  private disembark(zone: string): void {
    const { staff } = this;
    const shores = staff.world.territoriesBy(zone).filter((id) => this.isBridgehead(id));
    const to = nearest(shores, this.fronts.toCities) ?? shores[0];
    if (to && staff.transportsIn(zone, 'laden').length > 0)
      staff.give({ verb: 'unload', units: 'all', from: zone, to });
  }
}
