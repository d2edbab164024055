import type { Account, Audience } from '../../kit/index.ts';

interface Told {
  readonly mover: string;
  readonly events: readonly unknown[];
}

/** A turn's readers come one after another, and its battles' odds are worth working out only once. */
const publicAccounts = new WeakMap<Told['events'], Account>();

/** All that happens in these games is public, so only what became of each order depends on the audience. */
export function openAccount<Resolved extends Told>(
  resolved: Resolved,
  audience: Audience,
  publicAccount: (resolved: Resolved) => Account,
  fatesOf: (resolved: Resolved) => Account['fates'][string],
): Account {
  const { mover, events } = resolved;
  const told = publicAccounts.get(events) ?? publicAccount(resolved);
  publicAccounts.set(events, told);
  return audience.includes(mover) ? { ...told, fates: { [mover]: fatesOf(resolved) } } : told;
}
