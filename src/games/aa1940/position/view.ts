/** Q1: what an audience may know while a question is open. */

import { type Audience, mapValues, withStandingOrdersOf } from '../../../kit/index.ts';
import type { CombatState, Tactics, Task } from '../world/written-combat.ts';
import type { Position } from './position.ts';

export function viewOf(position: Position, audience: Audience): Position {
  const view = withStandingOrdersOf(position, audience);
  const { turn, question, combat } = position;
  if (!question || !combat) return view;
  const known = audience.includes(turn) ? combat : withoutTactics(combat);
  const isAsked = question.seats.some((seat) => audience.includes(seat));
  return { ...view, combat: isAsked ? known : { ...known, agenda: known.agenda.map(withoutDefences) } };
}

/** The ways back follow from the moves, which everyone has seen. */
function withoutTactics({ move, battle, ...combat }: CombatState): CombatState {
  const bare = ({ ways }: Tactics): Tactics => ({ retreats: [], ways });
  return {
    ...combat,
    move: { ...move, bombards: [], tactics: mapValues(move.tactics, bare) },
    ...(battle && { battle: { ...battle, tactics: bare(battle.tactics) } }),
  };
}

/** These follow from the defenders' standing orders (Q4, Q7). */
function withoutDefences(task: Task): Task {
  return task.task === 'defence' ? { ...task, full: [], byDefault: { flights: [], kamikazes: [] } } : task;
}
