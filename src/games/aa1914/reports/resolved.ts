import { countOf, sizeOf } from '../../../kit/index.ts';
import { type Resolved as AnyResolved, headcount } from '../../axis-allies/index.ts';
import { type BattleResult, seaResult } from '../odds/sea-odds.ts';
import type { Situation } from '../position/situation.ts';
import type { Event, LandBattle, SeaBattle } from '../rules/events.ts';
import { type Power, WARSHIPS } from '../world/pieces.ts';

export type Resolved = AnyResolved<Situation, Event>;

/** As the keys of messages have them. */
export const RESULT_WORDS = { win: 'won', hold: 'held', mutual: 'mutual', undecided: 'undecided' } as const;

export function resultOf(battle: LandBattle | SeaBattle, mover: Power): BattleResult {
  const ours = battle.survivors[mover];
  const theirs = headcount(battle.survivors) - sizeOf(ours);
  return seaResult(sizeOf(ours), battle.kind === 'sea-battle' ? countOf(ours, WARSHIPS) : sizeOf(ours), theirs);
}
