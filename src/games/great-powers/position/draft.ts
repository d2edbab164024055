import { clamp, mapValues } from '../../../kit/index.ts';
import { inTenths } from '../world/pieces.ts';
import { Situation } from './situation.ts';

/**
 * A position that is being changed, within the bounds of G6. Its records are copies, but lists and `units` are shared
 * with the original, so they are replaced and never changed.
 */
export class Draft extends Situation {
  constructor({ world, position }: Situation) {
    super(world, {
      ...position,
      powers: copied(position.powers),
      families: copied(position.families),
      armies: copied(position.armies),
      spaces: copied(position.spaces),
    });
  }

  shiftFreedom(power: string, change: number): void {
    this.power(power).freedom = clamp(this.power(power).freedom + change, 0, 100);
  }

  shiftLoyalty(place: string, change: number): void {
    const province = this.province(place);
    province.loyalty = clamp((province.loyalty ?? 0) + change, 0, 100);
  }

  shiftPopulation(place: string, change: number): void {
    const province = this.province(place);
    province.population = Math.max(1, inTenths(province.population + change) / 10);
  }
}

function copied<T extends object>(records: Readonly<Record<string, T>>): Record<string, T> {
  return mapValues(records, (record) => ({ ...record }));
}
