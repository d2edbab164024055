import type { RuleSet } from '../kit/contract.ts';
import { aa1914 } from './aa1914/index.ts';
import { aa1940 } from './aa1940/index.ts';
import { greatPowers } from './great-powers/index.ts';
import { melchior } from './melchior/index.ts';
import { pathsOfGlory } from './paths-of-glory/index.ts';

/** The one place that names the games. */
export const BUILT_IN_RULE_SETS: readonly RuleSet[] = [aa1914, aa1940, greatPowers, melchior, pathsOfGlory];
