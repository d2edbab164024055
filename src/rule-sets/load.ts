import { dirname, resolve } from 'node:path';
import { kept } from '../base/collections.ts';
import { parseAs, readDocuments } from '../files/documents.ts';
import { InputError } from '../files/errors.ts';
import { type Case, caseSchema } from '../harness/cases.ts';
import type { Rules } from '../kit/contract.ts';
import { validating } from '../wording/faults.ts';
import { findRuleSet, scenarioFor } from './registry.ts';

const loaded = new Map<string, Rules>();

/** Rules over files on disk, for cases and simulations. A game in progress uses its own stored copy instead. */
export function loadRules(rulesId: string, options: unknown = {}, source = rulesId, folder?: string): Rules {
  return kept(loaded, JSON.stringify([rulesId, options, folder]), () => {
    const ruleSet = findRuleSet(rulesId, `${source}: rules`);
    const settled = parseAs(ruleSet.options, options, `${source}: options`);
    return validating(folder ?? source, () => ruleSet.load(scenarioFor(rulesId, settled, folder), settled));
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
