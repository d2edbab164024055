import type { RuleSet } from './contract.ts';

/** The one place that names the games. */
export const BUILT_IN_RULE_SETS: readonly RuleSet[] = [];
