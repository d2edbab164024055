import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { kept } from '../base/collections.ts';
import { readDocument } from '../files/documents.ts';
import { InputError } from '../files/errors.ts';
import { shipped } from '../files/package-root.ts';
import type { Scenario } from '../kit/contract.ts';

const shippedScenarios = new Map<string, Scenario>();

/** The scenario that ships with a rule set. */
export function shippedScenario(rulesId: string): Scenario {
  return kept(shippedScenarios, rulesId, () => {
    const folder = shipped('config', 'scenarios', rulesId);
    // These files are known to be plain JSON, which reads far faster than YAML.
    return existsSync(folder) ? readFolder(folder, (file) => JSON.parse(readFileSync(file, 'utf8'))) : {};
  });
}

/** A moderator's scenario folder. Each of its files replaces the base's file of that name. */
export function readScenario(folder: string, base: Scenario): Scenario {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${folder}: there is no such folder. A scenario is a folder of .json or .yaml files.`);
  }
  return { ...base, ...readFolder(folder, readDocument) };
}

function readFolder(folder: string, read: (file: string) => unknown): Scenario {
  const files = readdirSync(folder).filter((file) => /\.(json|ya?ml)$/.test(file));
  return Object.fromEntries(files.sort().map((file) => [parse(file).name, read(join(folder, file))]));
}
