import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Situation } from '../board/situation.ts';
import type { Forces, Power } from '../board/units.ts';
import { holderName, troops } from '../board/words.ts';
import type { World } from '../board/world.ts';
import type { Event } from '../turn/events.ts';

/** A resolved step, as its report sees it. */
export interface Telling {
  readonly world: World;
  readonly mover: Power;
  readonly events: readonly Event[];
  readonly before: Situation;
  readonly after: Situation;
}

/** "Germany: 3 infantry; Italy: 1 tank" */
export function roster({ holders }: World, forces: Forces): Phrase {
  const present = holders.filter((holder) => forces[holder]);
  const parts = present.map((holder) =>
    phrase('aa1940.contingent', { power: holderName(holder), force: troops(forces[holder]) }),
  );
  return parts.length > 0 ? phrase('aa1940.roster', { parts }) : phrase('orders.nothing');
}
