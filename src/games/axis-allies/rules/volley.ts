import { type Dice, sum } from '../../../kit/index.ts';

export const DIE_SIDES = 6;

/** Like units of one power, each with one die that hits on `target` or less. */
export interface Fire<Power extends string = string, Unit extends string = string> {
  readonly by: Power;
  readonly unit: Unit;
  readonly count: number;
  readonly target: number;
  /** What raised the target above the unit's own. */
  readonly boost?: string;
}

export interface Volley<Power extends string = string, Unit extends string = string> extends Fire<Power, Unit> {
  readonly faces: readonly number[];
  readonly hits: number;
}

/** Throws the dice of each fire in turn. */
export function throwVolleys<Power extends string, Unit extends string>(
  dice: Dice,
  kind: string,
  place: string,
  fires: readonly Fire<Power, Unit>[],
): Volley<Power, Unit>[] {
  return fires
    .filter((fire) => fire.count > 0)
    .map(({ by, unit, count, target, boost }) => {
      const faces = dice.roll({ kind, place, by, count, sides: DIE_SIDES, target: { atMost: target } });
      const hits = faces.filter((face) => face <= target).length;
      // Spelt out, since sampled odds spend a quarter of their time on a spread here.
      return boost ? { by, unit, count, target, boost, faces, hits } : { by, unit, count, target, faces, hits };
    });
}

export function hitsOf(volleys: readonly Volley[]): number {
  return sum(volleys.map((volley) => volley.hits));
}
