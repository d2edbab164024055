import { z } from 'zod';
import { suggest } from '../files/documents.ts';
import { InputError } from '../files/errors.ts';
import { BUILT_IN_RULE_SETS } from '../games/index.ts';
import type { RuleSet, Scenario } from '../kit/contract.ts';
import { readScenario, shippedScenario } from './scenarios.ts';

const ruleSets = new Map(BUILT_IN_RULE_SETS.map((ruleSet) => [ruleSet.id, ruleSet]));
const hostScenarios = new Map<string, (variant?: string) => Scenario>();

type Options = Readonly<Record<string, unknown>>;

/** Why some of the host's rule sets are missing. Only a module that loads can say its id. */
export const loadingFaults: string[] = [];

/** Adds a host's own rule set. `folder` is where its scenario came from, and has any variants of it. */
export function registerRuleSet(ruleSet: RuleSet, scenario: Scenario, folder?: string): void {
  ruleSets.set(ruleSet.id, ruleSet);
  hostScenarios.set(ruleSet.id, (variant) => (folder && variant ? readScenario(folder, {}, variant) : scenario));
}

export function unregisterRuleSet(id: string): void {
  if (hostScenarios.delete(id)) ruleSets.delete(id);
}

export function ruleSetIds(): string[] {
  return [...ruleSets.keys()];
}

export function findRuleSet(id: string, source = 'rules'): RuleSet {
  const ruleSet = ruleSets.get(id);
  if (ruleSet) return ruleSet;
  const missing = `${source}: there is no rule set "${id}"; ${suggest(id, ruleSetIds())}`;
  throw new InputError([missing, ...loadingFaults].join('\n'));
}

/** A rule set's own scenario, with the files of `folder` in place of its own where one is given. */
export function scenarioFor(rulesId: string, options: Options = {}, folder?: string): Scenario {
  const variant = variantOf(findRuleSet(rulesId), options);
  const own = hostScenarios.get(rulesId)?.(variant) ?? shippedScenario(rulesId, variant);
  return folder === undefined ? own : readScenario(folder, own, variant);
}

/** The values of a rule set's variant option, less its default. */
export function variantsOf({ variantOption, options }: RuleSet): string[] {
  const schema = variantOption && options.shape[variantOption];
  const choices = schema instanceof z.ZodDefault ? schema.unwrap() : undefined;
  return choices instanceof z.ZodEnum
    ? choices.options.map(String).filter((each) => each !== schema.parse(undefined))
    : [];
}

function variantOf({ variantOption }: RuleSet, options: Options): string | undefined {
  // An audit's options are not yet checked, and must not name any other folder.
  const value = variantOption && options[variantOption];
  return typeof value === 'string' && /^[\w-]+$/.test(value) ? value : undefined;
}
