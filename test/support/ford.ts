import { shipped } from '../../src/files/package-root.ts';
import { importRuleSet } from '../../src/rule-sets/host.ts';
import { readScenario } from '../../src/rule-sets/scenarios.ts';

export const FORD = {
  module: shipped('examples', 'ford', 'ford.mjs'),
  scenario: shipped('examples', 'ford', 'scenario'),
  templates: shipped('examples', 'ford', 'templates'),
};

export const ford = await importRuleSet(FORD.module);
export const fordScenario = readScenario(FORD.scenario, {});
