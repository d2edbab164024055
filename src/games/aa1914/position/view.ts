/** Q18: what an audience may know while a question is open. */

import { type Audience, withStandingOrdersOf } from '../../../kit/index.ts';
import type { CombatState } from '../world/written-combat.ts';
import type { Position } from './position.ts';

export function viewOf(position: Position, audience: Audience): Position {
  const view = withStandingOrdersOf(position, audience);
  const { turn, combat } = position;
  return combat && !audience.includes(turn) ? { ...view, combat: withoutPlans(combat) } : view;
}

/** The battles still to come, and the rest of the turn. The landings stay, since a defender's odds speak of them. */
function withoutPlans({ agenda, battle, fought, intent: { landings } }: CombatState): CombatState {
  return {
    agenda: agenda.slice(0, 1),
    battle: { ...battle, tactics: {} },
    fought,
    intent: { began: {}, attacks: [], landings, holds: [], aborted: [], flights: [], placements: [], picks: [] },
  };
}
