import { findRuleSet, ruleSetIds } from '../../../rule-sets/registry.ts';
import type { Home } from '../../game/home.ts';
import { changeOrStop } from './stops.ts';

/** Restores games and moves them to today's rules now, so that their players needn't wait for a mail to hear of it. */
export function catchUpGames(home: Home): void {
  const revisions = new Map(ruleSetIds().map((id) => [id, findRuleSet(id).revision]));
  for (const { id, rules, status, revision, restoring } of home.store.games.upkeep()) {
    const isDue = restoring !== null || (status !== 'finished' && revision !== revisions.get(rules));
    if (isDue && !home.store.stops.find(id)) changeOrStop(home, id, 'catch-up', () => {});
  }
}
