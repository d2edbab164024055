import type { Refusal, Route } from '../../../kit/index.ts';
import { existing, placeName, refusal, refuse, stepsOf } from '../../../kit/index.ts';
import type { ChartedSpace } from './scenario.ts';

/** A map of territories and sea zones. */
export class Chart<Space extends ChartedSpace> {
  readonly territories: readonly Space[];
  readonly zones: readonly Space[];
  private readonly spacesById: ReadonlyMap<string, Space>;
  private readonly ranks: ReadonlyMap<string, number>;
  private readonly shores = new Map<string, Readonly<Record<'zones' | 'territories', readonly string[]>>>();

  constructor(readonly spaces: readonly Space[]) {
    this.territories = spaces.filter((space) => space.type === 'land');
    this.zones = spaces.filter((space) => space.type === 'sea');
    this.spacesById = new Map(spaces.map((space) => [space.id, space]));
    this.ranks = new Map(spaces.map((space, index) => [space.id, index]));
    for (const { id, neighbours } of spaces) {
      const zones = neighbours.filter((other) => this.isSea(other));
      this.shores.set(id, { zones, territories: neighbours.filter((other) => !zones.includes(other)) });
    }
  }

  has(id: string): boolean {
    return this.spacesById.has(id);
  }

  space(id: string): Space {
    return existing(this.spacesById.get(id), id);
  }

  inMapOrder(ids: Iterable<string>): string[] {
    return [...ids].sort((a, b) => (this.ranks.get(a) ?? 0) - (this.ranks.get(b) ?? 0));
  }

  isSea(id: string): boolean {
    return this.space(id).type === 'sea';
  }

  zonesBy(id: string): readonly string[] {
    return this.shores.get(id)?.zones ?? [];
  }

  territoriesBy(id: string): readonly string[] {
    return this.shores.get(id)?.territories ?? [];
  }

  touches(one: string, other: string): boolean {
    return this.space(one).neighbours.includes(other);
  }

  checkZone(id: string, ...rules: readonly string[]): void {
    if (!this.isSea(id)) refuse('axis-allies.not-a-zone', { place: placeName(id) }, ...rules);
  }

  checkTerritory(id: string, ...rules: readonly string[]): void {
    if (this.isSea(id)) refuse('axis-allies.not-a-territory', { place: placeName(id) }, ...rules);
  }

  /** The first step of a route between spaces that don't touch. */
  brokenLink(route: Route, rule: string): Refusal | undefined {
    const gap = stepsOf(route).find(([from, to]) => !this.touches(from, to));
    return gap && refusal('axis-allies.broken-route', { from: placeName(gap[0]), to: placeName(gap[1]) }, rule);
  }
}

/** A player who lists the two ends after `via` as well still means the same way. */
export function routeVia(from: string, via: Route, to: string): Route {
  return [from, ...via.slice(via[0] === from ? 1 : 0, via.at(-1) === to ? -1 : undefined), to];
}
