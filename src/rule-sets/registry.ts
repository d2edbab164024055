import { dirname, resolve } from 'node:path';
import { kept } from '../base/collections.ts';
import { parseAs, readDocuments, suggest } from '../files/documents.ts';
import { InputError } from '../files/errors.ts';
import { BUILT_IN_RULE_SETS } from '../games/index.ts';
import { type Case, caseSchema } from '../harness/cases.ts';
import type { RuleSet, Rules, Scenario } from '../kit/contract.ts';
import { validating } from '../wording/faults.ts';
import { readScenario, shippedScenario } from './scenarios.ts';

const ruleSets = new Map(BUILT_IN_RULE_SETS.map((ruleSet) => [ruleSet.id, ruleSet]));
const hostScenarios = new Map<string, Scenario>();

/** Why some of the host's rule sets are missing. Only a module that loads can say its id. */
export const loadingFaults: string[] = [];

/** Adds a host's own rule set. */
export function registerRuleSet(ruleSet: RuleSet, scenario: Scenario): void {
  ruleSets.set(ruleSet.id, ruleSet);
  hostScenarios.set(ruleSet.id, scenario);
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
export function scenarioFor(rulesId: string, folder?: string): Scenario {
  const own = hostScenarios.get(rulesId) ?? shippedScenario(rulesId);
  return folder === undefined ? own : readScenario(folder, own);
}

const loaded = new Map<string, Rules>();

/** Rules over files on disk, for cases and simulations. A game in progress uses its own stored copy instead. */
export function loadRules(rulesId: string, options: unknown = {}, source = rulesId, folder?: string): Rules {
  return kept(loaded, JSON.stringify([rulesId, options, folder]), () => {
    const ruleSet = findRuleSet(rulesId, `${source}: rules`);
    const settled = parseAs(ruleSet.options, options, `${source}: options`);
    return validating(folder ?? source, () => ruleSet.load(scenarioFor(rulesId, folder), settled));
  });
}

export interface LoadedCase {
  readonly trial: Case;
  readonly rules: Rules;
  /** The file, and which of its cases this is. */
  readonly source: string;
}

export function readCases(file: string): LoadedCase[] {
  const documents = readDocuments(file);
  if (documents.length === 0) throw new InputError(`${file}: the file holds no case`);
  return documents.map((document, index) => {
    const source = documents.length > 1 ? `${file}, case ${index + 1}` : file;
    const trial = parseAs(caseSchema, document, source);
    const folder = trial.scenario === undefined ? undefined : resolve(dirname(file), trial.scenario);
    return { trial, source, rules: loadRules(trial.rules, trial.options ?? {}, source, folder) };
  });
}
