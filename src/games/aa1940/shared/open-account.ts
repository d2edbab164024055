import type { Audience } from '../../../kit/contract.ts';
import type { Account } from '../../../kit/views.ts';

interface Told {
  readonly mover: string;
  readonly events: readonly unknown[];
}

/** A turn's readers come one after another, and its battles' odds are worth working out only once. */
const publicAccounts = new WeakMap<Told['events'], Account>();

/** All that happens in these games is public, so only what became of each order depends on the audience. */
export function openAccount<Telling extends Told>(
  telling: Telling,
  audience: Audience,
  publicAccount: (telling: Telling) => Account,
  fatesOf: (telling: Telling) => Account['fates'][string],
): Account {
  const { mover, events } = telling;
  const told = publicAccounts.get(events) ?? publicAccount(telling);
  publicAccounts.set(events, told);
  return audience.includes(mover) ? { ...told, fates: { [mover]: fatesOf(telling) } } : told;
}
