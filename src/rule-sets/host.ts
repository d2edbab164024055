/** Loads a host's own rule sets from JavaScript modules. */

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { parseAs } from '../files/documents.ts';
import { InputError, messageOf } from '../files/errors.ts';
import type { RuleSet } from '../kit/contract.ts';
import * as kit from '../kit/index.ts';
import { loadingFaults, registerRuleSet } from './registry.ts';
import { readScenario } from './scenarios.ts';

/** Paths are relative to the home. */
export const hostRuleSetsSchema = z
  .array(z.strictObject({ module: z.string(), scenario: z.string().optional(), templates: z.string().optional() }))
  .default([]);

const ruleSetSchema = z.object({
  id: z.string().regex(/^[a-z0-9_-]+$/, 'use only a-z, 0-9, "_" and "-"'),
  revision: z.int(),
  changes: z.record(z.string(), z.array(z.object({ code: z.string() }, 'give a phrase'))).optional(),
  impliedOrders: z.record(z.string(), z.array(z.string())).optional(),
  options: z.instanceof(z.ZodObject, { error: 'give a zod object, such as z.strictObject({})' }),
  variantOption: z.string().optional(),
  load: z.instanceof(Function, { error: 'give a function of the scenario and the options' }),
});

/**
 * Loads the rule sets that referee.yaml names, and gives the folders of templates that win over the shipped ones.
 * One that won't load is noted in the registry, and is a fault only for whoever asks for it.
 */
export async function loadHostRuleSets(home: string, ruleSets: z.output<typeof hostRuleSetsSchema>): Promise<string[]> {
  loadingFaults.length = 0;
  for (const { module, scenario } of ruleSets) {
    try {
      const ruleSet = await importRuleSet(resolve(home, module));
      const folder = scenario === undefined ? undefined : resolve(home, scenario);
      registerRuleSet(ruleSet, folder ? readScenario(folder, {}) : {}, folder);
    } catch (error) {
      loadingFaults.push(messageOf(error));
    }
  }
  const templates = [...ruleSets.flatMap((ruleSet) => ruleSet.templates ?? []), 'templates'];
  return templates.map((path) => resolve(home, path)).filter((path) => existsSync(path));
}

/** The default export is the rule set, or a function that is handed the kit and returns it. This runs the module. */
export async function importRuleSet(file: string): Promise<RuleSet> {
  if (!existsSync(file)) throw new InputError(`${file}: there is no such file`);
  let ruleSet: unknown;
  try {
    const { default: exported } = await import(pathToFileURL(resolve(file)).href);
    ruleSet = typeof exported === 'function' ? exported(kit) : exported;
  } catch (error) {
    throw new InputError(`${file}: the module can't be loaded: ${messageOf(error)}`);
  }
  if (ruleSet === undefined) throw new InputError(`${file}: the module has no default export. Export the rule set.`);
  parseAs(ruleSetSchema, ruleSet, `${file}: the rule set`);
  return ruleSet as RuleSet;
}
