/** A bot's combat moves. */

import { countOf, groupBy, idsOf, rankedBy, sizeOf } from '../../../kit/index.ts';
import { forceOfPieces, ofType, type Piece } from '../rules/piece.ts';
import { AIRCRAFT, isAircraft, isWarship, SHIPS } from '../world/pieces.ts';
import { type Distances, distancesTo, type Fronts } from './fronts.ts';
import { marines } from './landings.ts';
import { type Column, NEEDED, requestsOf, type Staff } from './staff.ts';

/** The ratio of might beyond which a bot sends no more. */
const AMPLE = 3.5;
/** A bot sends one bomber for every so many units that a factory can still turn out. */
const OUTPUT_A_BOMBER = 3;

export class Offensive {
  private readonly toAirfields: Distances;
  private readonly airfields: readonly string[];

  constructor(
    private readonly staff: Staff,
    private readonly fronts: Fronts,
  ) {
    const { world, board } = staff;
    const safe = idsOf(world.territories).filter((id) => board.hasBeenFriendly(id));
    this.toAirfields = distancesTo(safe, (id) => world.space(id).neighbours.filter((next) => !board.at(next).neutral));
    this.airfields = staff.posts.filter((id) => countOf(board.forceOf(board.mover, id), AIRCRAFT) > 0);
  }

  launch(): void {
    const { world, board } = this.staff;
    const prizes = world.territories.filter(({ id }) => board.isHostile(id) && this.worthOf(id) > 0);
    for (const { id } of prizes.sort((a, b) => this.worthOf(b.id) - this.worthOf(a.id))) {
      const ground = [...this.marchers(id), ...marines(this.staff, this.fronts, id)];
      if (ground.length > 0) this.attack(id, ground);
    }
    for (const { id } of world.zones.filter((zone) => board.enemyHas(zone.id, SHIPS))) {
      const ships = this.squadrons(id);
      const canHunt = ships.some(({ pieces }) => ofType(pieces, 'destroyer').length > 0);
      if (board.isHostile(id) || canHunt) this.attack(id, ships);
    }
    const factories = prizes.filter(({ id }) => board.outputOf(id) > 0);
    for (const { id } of rankedBy(factories, (each) => board.outputOf(each.id))) this.raid(id);
  }

  /** Bombers that no battle needs bomb a factory that its owner will want to mend, unless its fighters outnumber them. */
  private raid(target: string): void {
    const { staff } = this;
    const { board, world } = staff;
    const { owner } = board.at(target);
    const isInUse = owner && !world.exile(owner) && !board.hasLostCapital(world.economyAt(owner, target).id);
    if (!isInUse || staff.plan.hasBattleIn(target)) return;
    const inReach = this.wings(target).flatMap(({ pieces }) => ofType(pieces, 'bomber'));
    if (inReach.length < (board.enemyForceIn(target).fighter ?? 0)) return;
    const raiders = inReach.slice(0, Math.ceil(board.outputOf(target) / OUTPUT_A_BOMBER));
    for (const [from, wing] of groupBy(raiders, ({ place }) => place)) {
      staff.give({ verb: 'raid', units: requestsOf(wing), from, to: target, target: 'factory' });
    }
  }

  private worthOf(id: string): number {
    const { world, board } = this.staff;
    const { ipc, victory_city, army } = world.space(id);
    const { neutral } = board.at(id);
    if (neutral) return neutral === 'strict' || (ipc === 0 && army > 2) ? 0 : 1;
    return 2 + ipc + (victory_city ? 20 : 0) + 3 / (1 + (this.fronts.toCities.get(id) ?? 9));
  }

  private attack(target: string, surface: readonly Column[]): void {
    const { staff } = this;
    const defence = staff.might(staff.board.enemyForceIn(target), 'defence');
    const mightOf = (some: readonly Column[]): number =>
      staff.might(forceOfPieces(some.flatMap((column) => column.pieces)), 'attack');
    const all = [...surface, ...(defence > 0 ? this.wings(target) : [])];
    if (mightOf(all) <= defence * NEEDED * (0.85 + 0.3 * staff.chance())) return;
    const sent: Column[] = [];
    for (const column of all) {
      column.send();
      sent.push(column);
      if (mightOf(sent) > defence * AMPLE) return;
    }
  }

  private column(pieces: readonly Piece[], from: string, to: string): Column[] {
    return pieces.length > 0 ? [{ pieces, send: () => this.staff.move(pieces, from, to) }] : [];
  }

  /** A stack goes whole when it is on its way to a city, and sends a detachment otherwise. */
  private marchers(target: string): Column[] {
    const { staff, fronts } = this;
    const detachment = 1 + 2 * sizeOf(staff.board.enemyForceIn(target));
    const columns = staff.world.territoriesBy(target).flatMap((from) => {
      const troops = staff.spareTroops(from, target);
      const isOnward =
        (fronts.toCities.get(target) ?? 0) < (fronts.toCities.get(from) ?? 0) && !this.isTrap(target, troops);
      return this.column(isOnward ? troops : troops.slice(0, detachment + 1), from, target);
    });
    return columns.sort((a, b) => b.pieces.length - a.pieces.length);
  }

  private isTrap(target: string, troops: readonly Piece[]): boolean {
    const { staff } = this;
    return staff.might(staff.threatTo(target), 'attack') > staff.might(forceOfPieces(troops), 'defence');
  }

  private squadrons(target: string): Column[] {
    const { staff } = this;
    return staff.fleets.flatMap((from) => {
      const ships = staff.free(from, (unit) => isWarship(unit) && staff.world.figures(unit).attack > 0);
      const [first] = ships;
      const isInReach =
        first && from !== target && staff.plan.terrain.reach('destroyer', from, first.range, target).has(target);
      return isInReach ? this.column(ships, from, target) : [];
    });
  }

  private wings(target: string): Column[] {
    const { staff } = this;
    const wayHome = this.toAirfields.get(target) ?? 1;
    return this.airfields.flatMap((from) =>
      [...groupBy(staff.free(from, isAircraft), (piece) => piece.range)].flatMap(([range, wing]) => {
        const isInReach =
          from !== target && staff.plan.terrain.reach('fighter', from, range - wayHome, target).has(target);
        return isInReach ? this.column(wing, from, target) : [];
      }),
    );
  }
}
