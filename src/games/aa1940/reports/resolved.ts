import { eventsOf, sum } from '../../../kit/index.ts';
import type { Resolved as AnyResolved } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { BattleEvent, Event, RaidEvent } from '../rules/events.ts';

export type Resolved = AnyResolved<Situation, Event>;

export function battleIn({ events }: Resolved, place: string): BattleEvent | undefined {
  return eventsOf(events, 'battle').find((battle) => battle.place === place);
}

export function damageOf({ strikes }: RaidEvent): number {
  return sum(strikes.map((strike) => strike.damage));
}
