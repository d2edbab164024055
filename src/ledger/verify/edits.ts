/** That an edit's lists of changes, which the audit puts into words, say what its position did. */

import { PUBLIC, type Rules } from '../../kit/contract.ts';
import { type EntryOf, hashJson } from '../chain.ts';
import { type Change, changesSchema, differences } from '../changes.ts';
import { demand } from './findings.ts';

export function checkChanges(rules: Rules, { parts }: EntryOf<'edit'>, replayed: unknown, after: unknown): void {
  const isTrueOf = (before: unknown): boolean => {
    const all = differences(before, after);
    const seen = differences(rules.view(before, PUBLIC), rules.view(after, PUBLIC));
    return says(parts.allChanges?.value, [all]) && says(parts.changes?.value, [all, seen]);
  };
  // After an upgrade or a rollback the referee has read the position afresh, which fills in its defaults.
  const isTrue = isTrueOf(replayed) || isTrueOf(rules.withoutStandingOrders(rules.readPosition(replayed)));
  demand(isTrue, 'its list of changes is not what its position changed');
}

/** A list that is missing, as in release 0.1.0, tells no lie. */
function says(list: unknown, truths: readonly Change[][]): boolean {
  if (list === undefined) return true;
  const told = changesSchema.safeParse(list);
  return told.success && truths.some((truth) => fingerprintOf(truth) === fingerprintOf(told.data));
}

/** The order of a list follows that of a position's keys, which means nothing. */
function fingerprintOf(changes: readonly Change[]): string {
  return changes.map(hashJson).sort().join();
}
