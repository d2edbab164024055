import type { BoardSpace } from '../../../kit/index.ts';
import type { ChartedSpace } from './scenario.ts';

/** A map of territories and sea zones. */
export class Chart<Space extends ChartedSpace> {
  readonly territories: readonly Space[];
  readonly zones: readonly Space[];
  private readonly spacesById: ReadonlyMap<string, Space>;
  private readonly shores = new Map<string, Readonly<Record<'zones' | 'territories', readonly string[]>>>();

  constructor(readonly spaces: readonly Space[]) {
    this.territories = spaces.filter((space) => space.type === 'land');
    this.zones = spaces.filter((space) => space.type === 'sea');
    this.spacesById = new Map(spaces.map((space) => [space.id, space]));
    for (const { id, neighbours } of spaces) {
      const zones = neighbours.filter((other) => this.isSea(other));
      this.shores.set(id, { zones, territories: neighbours.filter((other) => !zones.includes(other)) });
    }
  }

  get boardSpaces(): BoardSpace[] {
    return this.spaces.map(({ id, type, lonlat, neighbours }) => ({ id, kind: type, lonlat, neighbours }));
  }

  has(id: string): boolean {
    return this.spacesById.has(id);
  }

  space(id: string): Space {
    const space = this.spacesById.get(id);
    if (!space) throw new RangeError(`The map has no space "${id}"`);
    return space;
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
}
