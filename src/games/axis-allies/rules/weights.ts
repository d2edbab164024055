import { type Force, worthOf } from '../../../kit/index.ts';

/** Q3: what one unit adds to a force's weight. */
export interface Heft {
  /** The hits that it takes to destroy it. None for a unit that doesn't fight. */
  readonly lives: number;
  /** Its printed value, without support. */
  readonly fire: number;
}

/** Q3: a force's lives times its fire, by which the defaults tell the stronger side. */
export function weightOf<Unit extends string>(force: Force<Unit>, heftOf: (unit: Unit) => Heft): number {
  return worthOf(force, (unit) => heftOf(unit).lives) * worthOf(force, (unit) => heftOf(unit).fire);
}
