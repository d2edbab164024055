import { countOf, pooled, sizeOf } from '../../axis-allies/force.ts';
import { type Power, WARSHIPS } from '../board/pieces.ts';
import type { Situation } from '../board/situation.ts';
import type { World } from '../board/world.ts';
import { type BattleResult, seaResult } from '../odds/sea-odds.ts';
import type { Event, EventOf, LandBattle, SeaBattle } from '../turn/events.ts';

/** A resolved turn, as the report's writers see it. */
export interface Telling {
  readonly world: World;
  readonly mover: Power;
  readonly before: Situation;
  readonly after: Situation;
  readonly events: readonly Event[];
}

export function eventsOf<Kind extends Event['kind']>({ events }: Telling, kind: Kind): EventOf<Kind>[] {
  return events.filter((event): event is EventOf<Kind> => event.kind === kind);
}

export function resultOf(battle: LandBattle | SeaBattle, mover: Power): BattleResult {
  const ours = battle.survivors[mover];
  const theirs = sizeOf(pooled(battle.survivors)) - sizeOf(ours);
  return seaResult(sizeOf(ours), battle.kind === 'sea-battle' ? countOf(ours, WARSHIPS) : sizeOf(ours), theirs);
}
