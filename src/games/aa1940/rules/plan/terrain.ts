/** Where the mover's units may go (M2 to M7, P5, N1, K1, K2). The `…Refusal` methods give what forbids it, if anything does. */

import {
  failure,
  named,
  placeName,
  type Refusal,
  type Result,
  type Route,
  refusal,
  seatName,
  shortestRoutes,
  stepsOf,
  success,
  unitName,
} from '../../../../kit/index.ts';
import { refusalAt, routeVia } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import { isAircraft, isLand, isShip, NEUTRAL, type Unit } from '../../world/pieces.ts';
import { barTo, neutralityRefusal, peaceRefusal } from '../politics/frontiers.ts';

export class Terrain {
  constructor(
    private readonly now: Situation,
    /** N5: strict neutrals on which war is declared. */
    private readonly defied: { has(id: string): boolean } = new Set(),
    /** N2 */
    private readonly claimed: { has(id: string): boolean } = new Set(),
  ) {}

  /** The shortest lawful route to each space within range, nearest first. It never blitzes. */
  reach(unit: Unit, from: string, range: number, goal?: string): Map<string, Route> {
    const exits = (id: string): readonly string[] =>
      id !== from && this.passageRefusal(unit, id) ? [] : this.chartedExits(unit, id);
    return shortestRoutes({ from, range, exits, mayEnter: (last, next) => !this.entryRefusal(unit, last, next) }, goal);
  }

  /** The route that an order means: the one that it gives, or else the shortest. */
  route(unit: Unit, range: number, from: string, to: string, via?: Route): Result<Route, Refusal> {
    if (via) return this.checked(unit, range, routeVia(from, via, to));
    if (from === to) return failure(refusalAt('aa1940.going-nowhere', to, 'M1'));
    const shortest = this.reach(unit, from, range, to).get(to);
    if (shortest) return success(shortest);
    const charted = shortestRoutes({ from, range, exits: (id) => this.chartedExits(unit, id) }, to).get(to);
    const obstacle = charted ? this.routeRefusal(unit, charted, false) : this.elementRefusal(unit, to);
    const values = { unit: unitName(unit), range, from: placeName(from), to: placeName(to) };
    return failure(obstacle ?? refusal('aa1940.out-of-range', values, rangeRule(unit)));
  }

  checked(unit: Unit, range: number, route: Route): Result<Route, Refusal> {
    const steps = route.length - 1;
    const rule = rangeRule(unit);
    const values = { unit: unitName(unit), range, steps };
    if (steps > range) return failure(refusal('aa1940.route-too-long', values, rule));
    const obstacle = this.now.world.brokenLink(route, rule) ?? this.routeRefusal(unit, route, true);
    return obstacle ? failure(obstacle) : success(route);
  }

  entryRefusal(unit: Unit, from: string, to: string): Refusal | undefined {
    const closed = barTo(this.now, to) ?? this.elementRefusal(unit, to);
    if (closed) return closed;
    if (isShip(unit)) return this.waterwayRefusal(unit, from, to);
    if (this.now.world.isSea(to)) return undefined;
    const frontier = this.now.at(to).neutral ? this.neutralRefusal(unit, to) : peaceRefusal(this.now, to);
    if (frontier || !isLand(unit) || !this.now.isHostile(to)) return frontier;
    return this.now.isCombatStep ? this.bystanderRefusal(to) : refusalAt('aa1940.hostile-territory', to, 'K1');
  }

  /** What stops a unit that has entered a space from going on. */
  passageRefusal(unit: Unit, id: string): Refusal | undefined {
    const { now } = this;
    if (unit === 'submarine')
      return now.enemyHas(id, ['destroyer']) ? refusalAt('aa1940.stopped-by-destroyer', id, 'M5') : undefined;
    if (isShip(unit)) return now.isHostile(id) ? refusalAt('aa1940.stopped-at-sea', id, 'M5') : undefined;
    const { neutral, attacked } = now.at(id);
    if (this.claimed.has(id)) return refusalAt('aa1940.just-claimed', id, 'N2');
    if (isAircraft(unit) || (neutral && !now.isHostile(id))) {
      return neutral && !attacked ? refusalAt('aa1940.neutral-closed', id, 'N1') : undefined;
    }
    if (!now.isHostile(id)) return undefined;
    return this.mayBlitz(unit, id)
      ? refusalAt('aa1940.blitz-unnamed', id, 'M3')
      : refusalAt('aa1940.stopped-on-land', id, 'M2');
  }

  /** P2: a territory can't be attacked while it holds units of a power with which the mover is at peace. */
  bystanderRefusal(id: string): Refusal | undefined {
    const { now } = this;
    const isBystander = (holder: string): boolean =>
      now.world.sideOf(holder) !== now.side && !now.areEnemies(now.mover, holder);
    const power = now.world.powers.find((each) => now.at(id).units[each] && isBystander(each));
    if (!power) return undefined;
    return refusal('aa1940.bystander', { place: placeName(id), power: seatName(power) }, 'P2');
  }

  /** M3. Whether a mech has a tank to go with is judged over all the lines. */
  private mayBlitz(unit: Unit, id: string): boolean {
    const { facilities, units, neutral, attacked } = this.now.at(id);
    const hasArmy = neutral && !attacked && this.now.world.space(id).army > 0;
    const isEmpty = !hasArmy && facilities.length === 0 && Object.keys(units).length === 0;
    return (unit === 'tank' || unit === 'mech') && this.now.isHostile(id) && isEmpty;
  }

  private routeRefusal(unit: Unit, route: Route, allowsBlitz: boolean): Refusal | undefined {
    for (const [index, [from, to]] of stepsOf(route).entries()) {
      const isFreeToGoOn = index === 0 || (allowsBlitz && this.mayBlitz(unit, from));
      const obstacle =
        (isFreeToGoOn ? undefined : this.passageRefusal(unit, from)) ?? this.entryRefusal(unit, from, to);
      if (obstacle) return obstacle;
    }
    return undefined;
  }

  private chartedExits(unit: Unit, id: string): readonly string[] {
    const { world } = this.now;
    if (isAircraft(unit)) return world.space(id).neighbours;
    return isShip(unit) ? world.zonesBy(id) : world.territoriesBy(id);
  }

  private elementRefusal(unit: Unit, id: string): Refusal | undefined {
    if (this.now.world.isSea(id)) return isLand(unit) ? refusalAt('aa1940.needs-transport', id, 'M11') : undefined;
    return isShip(unit) ? refusalAt('axis-allies.not-a-zone', id, 'M5') : undefined;
  }

  private waterwayRefusal(unit: Unit, from: string, to: string): Refusal | undefined {
    const { now } = this;
    const canal = now.world.canalBetween(from, to);
    const isHeld = (id: string): boolean => {
      const { owner, was = owner } = now.at(id);
      return [owner, was].every((holder) => now.areFriends(now.mover, holder ?? NEUTRAL, id));
    };
    if (canal && !canal.exempt.includes(unit) && !canal.control.every(isHeld)) {
      const values = { canal: named('canal', canal.id), places: canal.control.map(placeName) };
      return refusal('aa1940.canal-shut', values, 'M7');
    }
    const isShut = !now.isCombatStep && unit !== 'submarine' && now.isHostile(to);
    return isShut ? refusalAt('aa1940.hostile-zone', to, 'K2') : undefined;
  }

  private neutralRefusal(unit: Unit, id: string): Refusal | undefined {
    const { now } = this;
    const { neutral, attacked } = now.at(id);
    const inPeace = neutralityRefusal(now, id);
    if (inPeace || attacked) return inPeace;
    if (now.leansTo(id))
      return isLand(unit) && !now.isCombatStep ? undefined : refusalAt('aa1940.neutral-friendly', id, 'N2');
    if (!now.isCombatStep) return refusalAt('aa1940.neutral-closed', id, 'N1');
    return neutral === 'strict' && !this.defied.has(id) ? refusalAt('aa1940.neutral-strict', id, 'N5') : undefined;
  }
}

function rangeRule(unit: Unit): string {
  if (isLand(unit)) return 'M2';
  return isShip(unit) ? 'M5' : 'M4';
}
