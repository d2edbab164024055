import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { kept, mapValues } from '../base/collections.ts';
import { readDocument } from '../files/documents.ts';
import { InputError } from '../files/errors.ts';
import { shipped } from '../files/package-root.ts';
import type { Scenario } from '../kit/contract.ts';

const shippedScenarios = new Map<string, Scenario>();

/** The scenario that ships with a rule set. */
export function shippedScenario(rulesId: string, variant?: string): Scenario {
  return kept(shippedScenarios, `${rulesId} ${variant}`, () => {
    const folder = shipped('config', 'scenarios', rulesId);
    // These files are known to be plain JSON, which reads far faster than YAML.
    return existsSync(folder) ? readFolder(folder, variant, (file) => JSON.parse(readFileSync(file, 'utf8'))) : {};
  });
}

/** A moderator's scenario folder. Each of its files replaces the base's file of that name. */
export function readScenario(folder: string, base: Scenario, variant?: string): Scenario {
  if (!isFolder(folder)) {
    throw new InputError(`${folder}: there is no such folder. A scenario is a folder of .json or .yaml files.`);
  }
  return { ...base, ...readFolder(folder, variant, readDocument) };
}

/** The files of the variant's subfolder, if there is one, replace those beside it. */
function readFolder(folder: string, variant: string | undefined, read: (file: string) => unknown): Scenario {
  const paths = {
    ...pathsIn(folder),
    ...(variant && isFolder(join(folder, variant)) && pathsIn(join(folder, variant))),
  };
  return mapValues(paths, (path) => read(path));
}

function pathsIn(folder: string): Record<string, string> {
  const files = readdirSync(folder).filter((file) => /\.(json|ya?ml)$/.test(file));
  return Object.fromEntries(files.sort().map((file) => [parse(file).name, join(folder, file)]));
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
