import { resolve } from 'node:path';
import { importRuleSet } from './rule-set-modules.ts';
import { registerRuleSet } from './rule-sets.ts';
import { readScenario } from './scenarios.ts';

export interface HostRuleSet {
  readonly module: string;
  readonly scenario?: string | undefined;
}

/** Loads the rule sets that referee.yaml names. Paths are relative to the home. */
export async function loadHostRuleSets(home: string, ruleSets: readonly HostRuleSet[]): Promise<void> {
  for (const { module, scenario } of ruleSets) {
    const ruleSet = await importRuleSet(resolve(home, module));
    registerRuleSet(ruleSet, scenario === undefined ? {} : readScenario(resolve(home, scenario), {}));
  }
}
