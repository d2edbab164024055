import type { BoardSpace } from '../../../kit/views.ts';
import type { ChartedSpace } from './scenario-parts.ts';

/** A map of territories and sea zones. */
export class Chart<Space extends ChartedSpace> {
  readonly territories: readonly Space[];
  readonly zones: readonly Space[];
  private readonly spacesById: ReadonlyMap<string, Space>;

  constructor(readonly spaces: readonly Space[]) {
    this.territories = spaces.filter((space) => space.type === 'land');
    this.zones = spaces.filter((space) => space.type === 'sea');
    this.spacesById = new Map(spaces.map((space) => [space.id, space]));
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

  touches(one: string, other: string): boolean {
    return this.space(one).neighbours.includes(other);
  }
}
