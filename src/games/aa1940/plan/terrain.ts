/** Where the mover's units may go (M2 to M7, P5, N1, K1, K2). The `…Bar` methods give what forbids it, if anything does. */

import { named, phrase } from '../../../base/phrase.ts';
import { failure, type Result, success } from '../../../base/result.ts';
import type { Situation } from '../board/situation.ts';
import { isAircraft, isLand, isShip, NEUTRAL, type Unit } from '../board/units.ts';
import { type Bar, barred } from '../shared/refusal.ts';
import { placeName, powerName, unitName } from '../shared/report-parts.ts';
import { betweenEnds, brokenLink, type Route, shortestRoutes } from '../shared/routes.ts';

interface Names {
  has(id: string): boolean;
}

export class Terrain {
  constructor(
    private readonly now: Situation,
    /** N5: strict neutrals on which war is declared. */
    private readonly defied: Names = new Set(),
    /** N2 */
    private readonly claimed: Names = new Set(),
  ) {}

  /** The shortest lawful route to each space within range, nearest first. It never blitzes. */
  reach(unit: Unit, from: string, range: number, goal?: string): Map<string, Route> {
    const exits = (id: string): readonly string[] => {
      if (id !== from && this.passageBar(unit, id)) return [];
      return this.chartedExits(unit, id);
    };
    return shortestRoutes(from, range, exits, (last, next) => !this.entryBar(unit, last, next), goal);
  }

  /** The route that an order means: the one that it gives, or else the shortest. */
  route(unit: Unit, range: number, from: string, to: string, via?: Route): Result<Route, Bar> {
    if (via) return this.checked(unit, range, [from, ...betweenEnds(from, via, to), to]);
    if (from === to) return failure(barred('aa1940.going-nowhere', to, 'M1'));
    const shortest = this.reach(unit, from, range, to).get(to);
    if (shortest) return success(shortest);
    const charted = shortestRoutes(
      from,
      range,
      (id) => this.chartedExits(unit, id),
      () => true,
      to,
    ).get(to);
    const bar = charted ? this.routeBar(unit, charted, false) : this.elementBar(unit, to);
    const values = { unit: unitName(unit), range, from: placeName(from), to: placeName(to) };
    return failure(bar ?? { reason: phrase('aa1940.out-of-range', values), rule: rangeRule(unit) });
  }

  checked(unit: Unit, range: number, route: Route): Result<Route, Bar> {
    const steps = route.length - 1;
    const rule = rangeRule(unit);
    if (steps > range)
      return failure({ reason: phrase('aa1940.route-too-long', { unit: unitName(unit), range, steps }), rule });
    const bar = brokenLink(this.now.world, route, rule) ?? this.routeBar(unit, route, true);
    return bar ? failure(bar) : success(route);
  }

  entryBar(unit: Unit, from: string, to: string): Bar | undefined {
    const element = this.elementBar(unit, to);
    if (element) return element;
    if (isShip(unit)) return this.waterwayBar(unit, from, to);
    if (this.now.world.isSea(to)) return undefined;
    const frontier = this.now.at(to).neutral ? this.neutralBar(unit, to) : this.peaceBar(to);
    if (frontier || !isLand(unit) || !this.now.isHostile(to)) return frontier;
    return this.now.isCombatStep ? this.bystanderBar(to) : barred('aa1940.hostile-territory', to, 'K1');
  }

  /** What stops a unit that has entered a space from going on. */
  passageBar(unit: Unit, id: string): Bar | undefined {
    const { now } = this;
    if (unit === 'submarine')
      return now.enemyHas(id, ['destroyer']) ? barred('aa1940.stopped-by-destroyer', id, 'M5') : undefined;
    if (isShip(unit)) return now.isHostile(id) ? barred('aa1940.stopped-at-sea', id, 'M5') : undefined;
    const { neutral, attacked } = now.at(id);
    if (this.claimed.has(id)) return barred('aa1940.just-claimed', id, 'N2');
    if (isAircraft(unit) || (neutral && !now.isHostile(id))) {
      return neutral && !attacked ? barred('aa1940.neutral-closed', id, 'N1') : undefined;
    }
    if (!now.isHostile(id)) return undefined;
    return this.mayBlitz(unit, id)
      ? barred('aa1940.blitz-unnamed', id, 'M3')
      : barred('aa1940.stopped-on-land', id, 'M2');
  }

  /** P2: a territory can't be attacked while it holds units of a power with which the mover is at peace. */
  bystanderBar(id: string): Bar | undefined {
    const { now } = this;
    const isBystander = (holder: string): boolean =>
      holder !== NEUTRAL && now.world.sideOf(holder) !== now.side && !now.areEnemies(now.mover, holder);
    const power = now.world.powers.find((each) => now.at(id).units[each] && isBystander(each));
    if (!power) return undefined;
    return { reason: phrase('aa1940.bystander', { place: placeName(id), power: powerName(power) }), rule: 'P2' };
  }

  /** M3. Whether a mech has a tank to go with is judged over all the lines. */
  private mayBlitz(unit: Unit, id: string): boolean {
    const { facilities, units, neutral, attacked } = this.now.at(id);
    const hasArmy = neutral && !attacked && this.now.world.space(id).army > 0;
    const isEmpty = !hasArmy && facilities.length === 0 && Object.keys(units).length === 0;
    return (unit === 'tank' || unit === 'mech') && this.now.isHostile(id) && isEmpty;
  }

  private routeBar(unit: Unit, route: Route, allowsBlitz: boolean): Bar | undefined {
    for (const [index, to] of route.slice(1).entries()) {
      const from = route[index] as string;
      const isFreeToGoOn = index === 0 || (allowsBlitz && this.mayBlitz(unit, from));
      const bar = (isFreeToGoOn ? undefined : this.passageBar(unit, from)) ?? this.entryBar(unit, from, to);
      if (bar) return bar;
    }
    return undefined;
  }

  private chartedExits(unit: Unit, id: string): readonly string[] {
    const { world } = this.now;
    if (isAircraft(unit)) return world.space(id).neighbours;
    return isShip(unit) ? world.zonesBy(id) : world.territoriesBy(id);
  }

  private elementBar(unit: Unit, id: string): Bar | undefined {
    if (this.now.world.isSea(id)) return isLand(unit) ? barred('aa1940.needs-transport', id, 'M11') : undefined;
    return isShip(unit) ? barred('axis-allies.not-a-zone', id, 'M5') : undefined;
  }

  private waterwayBar(unit: Unit, from: string, to: string): Bar | undefined {
    const { now } = this;
    const canal = now.world.canalBetween(from, to);
    const isHeld = (id: string): boolean => {
      const { owner, was = owner } = now.at(id);
      return [owner, was].every((holder) => now.areFriends(now.mover, holder ?? NEUTRAL));
    };
    if (canal && !canal.exempt.includes(unit) && !canal.control.every(isHeld)) {
      const values = { canal: named('canal', canal.id), places: canal.control.map(placeName) };
      return { reason: phrase('aa1940.canal-shut', values), rule: 'M7' };
    }
    const isShut = !now.isCombatStep && unit !== 'submarine' && now.isHostile(to);
    return isShut ? barred('aa1940.hostile-zone', to, 'K2') : undefined;
  }

  private peaceBar(id: string): Bar | undefined {
    const { now } = this;
    const power = now.at(id).owner ?? now.mover;
    if (now.isFriendly(id) || now.isHostile(id)) return undefined;
    const code = now.world.sideOf(power) === now.side ? 'aa1940.not-yet-friends' : 'aa1940.not-at-war';
    return { reason: phrase(code, { place: placeName(id), power: powerName(power) }), rule: 'P5' };
  }

  private neutralBar(unit: Unit, id: string): Bar | undefined {
    const { now } = this;
    const { neutral, attacked } = now.at(id);
    if (!now.isAtWar(now.mover)) return barred('aa1940.neutral-in-peace', id, 'P5');
    if (attacked) return undefined;
    if (now.leansTo(id))
      return isLand(unit) && !now.isCombatStep ? undefined : barred('aa1940.neutral-friendly', id, 'N2');
    if (!now.isCombatStep) return barred('aa1940.neutral-closed', id, 'N1');
    return neutral === 'strict' && !this.defied.has(id) ? barred('aa1940.neutral-strict', id, 'N5') : undefined;
  }
}

function rangeRule(unit: Unit): string {
  if (isLand(unit)) return 'M2';
  return isShip(unit) ? 'M5' : 'M4';
}
