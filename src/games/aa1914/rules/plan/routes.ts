/** The ways that ships and fighters may take (V5, V6, V8, V9). */

import type { Refusal, Route } from '../../../../kit/index.ts';
import { allRoutes, enforce, placeName, refusal, refuse, stepsOf, unitName } from '../../../../kit/index.ts';
import { refusalAt, routeVia } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Piece, Power } from '../../world/pieces.ts';

/** One kind of unit of one power, about to move. */
export class Traveller {
  constructor(
    private readonly start: Situation,
    private readonly power: Power,
    private readonly piece: Piece,
  ) {}

  get range(): number {
    return this.start.world.figures(this.piece).move;
  }

  /** The route that a `move` order means: the one it gives, or else the best. */
  routeOf(from: string, to: string, via?: Route): Route {
    if (via) return this.checkRoute(routeVia(from, via, to));
    const arrives = (route: Route): boolean => route.at(-1) === to;
    const [best] = this.lawfulRoutes(from, arrives);
    if (best) return best;
    const barredRoute = this.chartedRoutes(from).find(arrives);
    if (barredRoute) this.checkRoute(barredRoute);
    const { piece, range } = this;
    const values = { unit: unitName(piece), range, from: placeName(from), to: placeName(to) };
    return refuse('aa1914.out-of-range', values, piece === 'fighter' ? 'V5' : 'V6');
  }

  checkRoute(route: Route): Route {
    const { start, piece, range } = this;
    const rule = piece === 'fighter' ? 'V5' : 'V6';
    const steps = route.length - 1;
    if (steps > range) refuse('aa1914.route-too-long', { unit: unitName(piece), range, steps }, rule);
    for (const [index, [from, to]] of stepsOf(route).entries()) {
      enforce(start.world.brokenLink([from, to], rule) ?? this.stepRefusal(from, to, index === 0));
    }
    return route;
  }

  /** The lawful routes from a space that suit, best first (V9). */
  lawfulRoutes(from: string, suits: (route: Route) => boolean): Route[] {
    const routes = this.chartedRoutes(from).filter((route) => suits(route) && !this.routeRefusal(route));
    return routes.sort((a, b) => this.compareRoutes(a, b));
  }

  /** V9: the fewest minefields, then the shortest, then the lowest zone numbers. */
  compareRoutes(a: Route, b: Route): number {
    const preference = this.minefieldsOn(a).length - this.minefieldsOn(b).length || a.length - b.length;
    const fork = a.findIndex((zone, index) => zone !== b[index]);
    return preference || (fork < 0 ? 0 : zoneNumber(a[fork]) - zoneNumber(b[fork]));
  }

  /** M1: each mined zone that a ship enters on a route. */
  minefieldsOn(route: Route): string[] {
    return this.piece === 'fighter' ? [] : route.slice(1).filter((zone) => this.start.minelayer(zone, this.power));
  }

  /** What stops the traveller going on from `from`, which it has just entered unless it starts there, to `to`. */
  private stepRefusal(from: string, to: string, isFirst: boolean): Refusal | undefined {
    const { start, power, piece } = this;
    if (piece === 'fighter') return isFirst ? undefined : start.overflightRefusal(from);
    if (!start.world.isSea(to)) return refusalAt('axis-allies.not-a-zone', to, 'V6');
    if (!isFirst && piece !== 'submarine' && start.isHostileZone(from, power)) {
      return refusal('aa1914.stopped', { zone: placeName(from) }, 'V6');
    }
    const canal = start.shutCanal(from, to, power);
    return canal ? refusalAt('aa1914.canal-shut', canal, 'V8') : undefined;
  }

  /** For a route that the map has. */
  private routeRefusal(route: Route): Refusal | undefined {
    for (let step = 1; step < route.length; step += 1) {
      const found = this.stepRefusal(route[step - 1] as string, route[step] as string, step === 1);
      if (found) return found;
    }
    return undefined;
  }

  /** Every route within range that the map has, lawful or not, with staying put the first. */
  private chartedRoutes(from: string): Route[] {
    const { world } = this.start;
    const exits = (id: string): readonly string[] =>
      this.piece === 'fighter' ? world.space(id).neighbours : world.zonesBy(id);
    return allRoutes({ from, range: this.range, exits });
  }
}

function zoneNumber(id = ''): number {
  return Number(/\d+$/.exec(id)?.[0] ?? 0);
}
