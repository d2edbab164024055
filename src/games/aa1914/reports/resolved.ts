import { countOf, pooled, sizeOf } from '../../../kit/index.ts';
import { type BattleResult, seaResult } from '../odds/sea-odds.ts';
import type { Situation } from '../position/situation.ts';
import type { Event, LandBattle, SeaBattle } from '../rules/events.ts';
import { type Power, WARSHIPS } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

/** A resolved turn, as the report's writers see it. */
export interface Resolved {
  readonly world: World;
  readonly mover: Power;
  readonly before: Situation;
  readonly after: Situation;
  readonly events: readonly Event[];
}

export function resultOf(battle: LandBattle | SeaBattle, mover: Power): BattleResult {
  const ours = battle.survivors[mover];
  const theirs = sizeOf(pooled(battle.survivors)) - sizeOf(ours);
  return seaResult(sizeOf(ours), battle.kind === 'sea-battle' ? countOf(ours, WARSHIPS) : sizeOf(ours), theirs);
}
