/** What no position of either game can hold. */

import { type Faults, only, pooled, type Seat } from '../../../kit/index.ts';
import type { BaseSituation } from './situation.ts';

/** Whether a position may hold this line among a power's standing orders. */
export type StandingTest<Situation> = (situation: Situation, power: Seat, text: string) => boolean;

export function checkStandingOrders<Situation extends BaseSituation>(
  now: Situation,
  isStandingOrder: StandingTest<Situation>,
  faults: Faults,
): void {
  for (const [power, lines = []] of Object.entries(now.position.standing)) {
    for (const [index, text] of lines.entries()) {
      const isLawful = isStandingOrder(now, power, text);
      faults.at('standing', power, index).require(isLawful, 'axis-allies-faults.not-standing', { text, power });
    }
  }
}

/** `strays` are the kinds of unit that can't be in such a space. */
export function checkElement(now: BaseSituation, id: string, strays: readonly string[], faults: Faults): void {
  const units = Object.keys(only(pooled(now.at(id).units), strays));
  const fault = now.world.isSea(id) ? 'troops-afloat' : 'ships-ashore';
  faults.at('units').require(units.length === 0, `axis-allies-faults.${fault}`, { units });
}

/** Each cargo needs a transport of its own side (`rule`). How much that holds is for the game to check. */
export function checkCarriers(now: BaseSituation, id: string, rule: string, faults: Faults): void {
  const { cargo } = now.at(id);
  for (const [index, { transport: power, units }] of cargo.entries()) {
    const loaded = cargo.slice(0, index + 1).filter((each) => each.transport === power).length;
    const isFriendly = Object.keys(units).every((other) => now.world.home(other).side === now.world.home(power).side);
    const entry = faults.at('cargo', index);
    entry.require(loaded <= (now.forceOf(power, id).transport ?? 0), 'axis-allies-faults.no-transport', { power });
    entry.require(isFriendly, 'axis-allies-faults.enemy-cargo', { rule });
  }
}
