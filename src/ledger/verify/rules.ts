/** Finds the rules that a record was played by. */

import { messageOf } from '../../files/errors.ts';
import type { RuleSet, Rules, Scenario } from '../../kit/contract.ts';
import { findRuleSet, ruleSetIds, scenarioFor } from '../../rule-sets/registry.ts';
import { hashJson } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import { Breach, type Findings } from './findings.ts';

export interface KnownRules {
  readonly rules: Rules;
  readonly revision: number;
}

export function rulesOf(
  created: FieldsOf<'created'>,
  scenario: Scenario,
  extra: readonly RuleSet[],
  findings: Findings,
): KnownRules | undefined {
  const id = created.rules;
  const isRegistered = ruleSetIds().includes(id);
  const ruleSet = extra.find((each) => each.id === id) ?? (isRegistered ? findRuleSet(id) : undefined);
  if (!ruleSet) {
    findings.unchecked.push(`The replay: there is no rule set "${id}" here. Name its module with --rule-set.`);
    return undefined;
  }
  if (isRegistered) findings.notes.push(compareScenarios(scenario, scenarioFor(id), id));
  else findings.unchecked.push(`Whether the scenario is the one that comes with ${id}: compare it with the author's.`);
  try {
    return { rules: ruleSet.load(scenario, ruleSet.options.parse(created.options)), revision: ruleSet.revision };
  } catch (error) {
    if (created.revision === ruleSet.revision) {
      throw new Breach(`the rules refuse its scenario or options: ${messageOf(error)}`);
    }
    findings.unchecked.push(`The replay: the game was created ${underRevision(created.revision, ruleSet.revision)}.`);
    return undefined;
  }
}

export function underRevision(played: number, here: number): string {
  const age = played < here ? 'an earlier' : 'a later';
  return `under ${age} revision of the rules (${played}; this program has ${here}), so it takes that release to replay`;
}

function compareScenarios(played: Scenario, own: Scenario, id: string): string {
  const files = new Set([...Object.keys(own), ...Object.keys(played)]);
  const changed = [...files].filter((file) => hashJson(played[file]) !== hashJson(own[file]));
  if (changed.length === 0) return `The scenario is the one that ships with ${id}.`;
  return `The scenario is not the one that ships with ${id} in this release. It differs in: ${changed.join(', ')}.`;
}
