import type { Rules } from './contract.ts';

/** Whether a question is open, and the orders that led to it are secret until the last is answered. */
export function hidesPlans(rules: Rules, position: unknown): boolean {
  return rules.mayStopToAsk !== undefined && rules.due(position).some(({ question }) => question);
}

/** Besides standing orders: until the game ends, or for as long as a question is open. */
export function holdsSecrets(rules: Rules, position: unknown): boolean {
  return rules.hasSecrets || hidesPlans(rules, position);
}
