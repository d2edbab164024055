/** Keeps back the parts of the ledger that would show a rival's plans to whoever is asked a question. */

import { hidesPlans, holdsSecrets } from '../../kit/secrecy.ts';
import { type Entry, opens, type PartRef } from '../../ledger/chain.ts';
import type { Game } from './game.ts';

/** For an entry's part that tells of this position. */
export function whenToOpen({ rules }: Game, position: unknown): 'now' | 'later' {
  return holdsSecrets(rules, position) ? 'later' : 'now';
}

/** Those of these parts that the entry left closed will open with the plans. Other secrets wait for the game's end. */
export function openWithPlans({ rules, state }: Game, entry: Entry, ...parts: readonly string[]): void {
  const closed = rules.hasSecrets ? [] : parts.filter((part) => entry.parts[part] && !opens(entry, part));
  state.withheld.push(...closed.map((part) => ({ seq: entry.seq, part })));
}

/** What a turn opens: nothing where it stops at a question, and otherwise the orders it `used` and all that was kept back. */
export function partsToOpen({ rules, state }: Game, after: unknown, used: readonly PartRef[]): PartRef[] {
  const isNew = ({ seq }: PartRef): boolean => !state.withheld.some((part) => part.seq === seq);
  state.withheld.push(...used.filter(isNew));
  return hidesPlans(rules, after) ? [] : state.withheld.splice(0);
}
