/** What a game in progress needs as it moves from revision 1. */

import type { Position } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import type { World } from '../world/world.ts';
import { withCountAtTsarsFall, withGreekCorps } from './cards/index.ts';
import { withoutDeclaredDues } from './declared-dues.ts';
import type { Resolved } from './events.ts';

const MENDS = [withoutDeclaredDues, withCountAtTsarsFall, withGreekCorps];

/** `earlier` has the latest first. With nothing to mend, it gives the very same position. */
export function upgraded(world: World, position: Position, earlier: Iterable<Resolved>): Position {
  return MENDS.reduce((mended, mend) => mend(new Situation(world, mended), earlier), position);
}
