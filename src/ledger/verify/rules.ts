/** Finds the rules that a record was played by. */

import { messageOf } from '../../files/errors.ts';
import type { RuleSet, Rules, Scenario } from '../../kit/contract.ts';
import { findRuleSet, ruleSetIds, scenarioFor } from '../../rule-sets/registry.ts';
import { hashJson } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import { type AuditRecord, entriesOf } from '../record.ts';
import { demand, type Findings } from './findings.ts';
import { disagreement, forGood, Skipped, type Unknown, unknownRevision } from './skipped.ts';

export interface KnownRules extends Pick<RuleSet, 'revision' | 'impliedOrders'> {
  readonly rules: Rules;
  /** The same rules and scenario with other options. */
  under(options: unknown): KnownRules;
}

/** Gives nothing, and notes the gap, where they can't be had. */
export function rulesOf(
  created: FieldsOf<'created'>,
  { ledger, scenario }: AuditRecord,
  extra: readonly RuleSet[],
  findings: Findings,
): KnownRules | undefined {
  const giveUp = (unknown: Unknown): undefined => {
    const skipped = new Skipped();
    skipped.add(unknown, ...entriesOf(ledger, 'resolution').map(({ fields }) => fields.n));
    skipped.report(findings);
  };
  const id = created.rules;
  const isRegistered = ruleSetIds().includes(id);
  const ruleSet = extra.find((each) => each.id === id) ?? (isRegistered ? findRuleSet(id) : undefined);
  const advice = 'Name its module with --rule-set, or upgrade to verify';
  if (!ruleSet) return giveUp(forGood(`there is no rule set "${id}" here. ${advice}`));
  if (isRegistered) findings.notes.push(compareScenarios(scenario, scenarioFor(id, created.options), id));
  else findings.unchecked.push(`Whether the scenario is the one that comes with ${id}: compare it with the author's.`);
  const under = (options: unknown): KnownRules => {
    const { revision, impliedOrders } = ruleSet;
    return { rules: ruleSet.load(scenario, ruleSet.options.parse(options)), revision, impliedOrders, under };
  };
  try {
    return under(created.options);
  } catch (error) {
    const { revision } = entriesOf(ledger, 'revision').at(-1)?.fields ?? created;
    const refusal = `the rules refuse its scenario or options: ${messageOf(error)}`;
    demand(revision !== ruleSet.revision, refusal);
    if (revision > ruleSet.revision) return giveUp(unknownRevision(revision, ruleSet.revision));
    return giveUp(disagreement(revision, ruleSet.revision, 1, refusal));
  }
}

function compareScenarios(played: Scenario, own: Scenario, id: string): string {
  const files = new Set([...Object.keys(own), ...Object.keys(played)]);
  const changed = [...files].filter((file) => hashJson(played[file]) !== hashJson(own[file]));
  if (changed.length === 0) return `The scenario is the one that ships with ${id}.`;
  return `The scenario is not the one that ships with ${id} in this release. It differs in: ${changed.join(', ')}.`;
}
