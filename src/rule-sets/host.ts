import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../files/errors.ts';
import { importRuleSet } from './modules.ts';
import { loadingFaults, registerRuleSet } from './registry.ts';
import { readScenario } from './scenarios.ts';

/** Paths are relative to the home. */
export const hostRuleSetsSchema = z
  .array(z.strictObject({ module: z.string(), scenario: z.string().optional(), templates: z.string().optional() }))
  .default([]);

/**
 * Loads the rule sets that referee.yaml names, and gives the folders of templates that win over the shipped ones.
 * One that won't load is noted in the registry, and is a fault only for whoever asks for it.
 */
export async function loadHostRuleSets(home: string, ruleSets: z.output<typeof hostRuleSetsSchema>): Promise<string[]> {
  loadingFaults.length = 0;
  for (const { module, scenario } of ruleSets) {
    try {
      const ruleSet = await importRuleSet(resolve(home, module));
      registerRuleSet(ruleSet, scenario === undefined ? {} : readScenario(resolve(home, scenario), {}));
    } catch (error) {
      loadingFaults.push(messageOf(error));
    }
  }
  const templates = [...ruleSets.flatMap((ruleSet) => ruleSet.templates ?? []), 'templates'];
  return templates.map((path) => resolve(home, path)).filter((path) => existsSync(path));
}
