import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { importRuleSet } from './modules.ts';
import { registerRuleSet } from './registry.ts';
import { readScenario } from './scenarios.ts';

/** Paths are relative to the home. */
export const hostRuleSetsSchema = z
  .array(z.strictObject({ module: z.string(), scenario: z.string().optional(), templates: z.string().optional() }))
  .default([]);

/** Loads the rule sets that referee.yaml names, and gives the folders of templates that win over the shipped ones. */
export async function loadHostRuleSets(home: string, ruleSets: z.output<typeof hostRuleSetsSchema>): Promise<string[]> {
  for (const { module, scenario } of ruleSets) {
    const ruleSet = await importRuleSet(resolve(home, module));
    registerRuleSet(ruleSet, scenario === undefined ? {} : readScenario(resolve(home, scenario), {}));
  }
  const templates = [...ruleSets.flatMap((ruleSet) => ruleSet.templates ?? []), 'templates'];
  return templates.map((path) => resolve(home, path)).filter((path) => existsSync(path));
}
