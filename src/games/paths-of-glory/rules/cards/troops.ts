/** What several events ask of the units in play, or do to them. */

import { distinct } from '../../../../kit/index.ts';
import type { Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import type { Side } from '../../world/pieces.ts';
import type { Draft } from '../draft.ts';
import { refTo, type Units } from '../order.ts';

/** K7: the very nations of a space's units, one entry for each unit. */
export function nationsIn(situation: Situation, space: string): string[] {
  return situation.unitsIn(space).map((counter) => situation.world.unit(counter).nation);
}

export function isOf({ world }: Situation, nation: string, { counter }: Fighter): boolean {
  return world.unit(counter).nation === nation;
}

/** A side's units on the map and in its reserve, with like counters of one place listed once. */
export function kindsInPlay(situation: Situation, side: Side): Fighter[] {
  return [...situation.unitsInPlay(side)].flatMap(([space, counters]) =>
    distinct(counters).map((counter) => ({ space, counter })),
  );
}

/** As an order would name it. */
export function naming({ counter, space }: Fighter): Units {
  return [refTo(counter, space)];
}

/** Takes a unit out of play by a card, with no replacement corps. */
export function takeAway(
  draft: Draft,
  card: string,
  { counter, space }: Fighter,
  grave: 'eliminated' | 'removed',
): void {
  if (space === 'eliminated') draft.exhume(counter, space);
  else draft.lift(counter, space);
  draft.bury(counter, grave);
  draft.tell({ kind: 'struck', card, counter, place: space, fate: grave });
}
