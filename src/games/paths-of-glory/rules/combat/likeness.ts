/** Which attackers are as good as each other, so that the choice between them is no question (Q2). */

import type { Combat, Fighter } from '../../position/action.ts';
import { isReduced } from '../../world/pieces.ts';
import { EVENTS } from '../cards/index.ts';
import type { Plan } from '../plan.ts';

/** Armies with the same figures, strength and space differ only in their numbers, unless something names one. */
export function likenessOfAttackers(plan: Plan, combat: Combat): (fighter: Fighter) => string {
  const named = [...EVENTS.map((card) => card.favours), ...namedToAdvance(plan, combat)];
  return ({ counter, space }) => {
    const { id, name: _, ...figures } = plan.world.unit(counter);
    const isDistinct = figures.type === 'corps' || named.includes(id);
    return JSON.stringify([space, isReduced(counter), isDistinct ? id : figures]);
  };
}

/** Such a unit couldn't advance if it were the one to pay (V1). */
function namedToAdvance(plan: Plan, { choices }: Combat): string[] {
  const advances = plan.readChoices(plan.active, choices).filter((order) => order.verb === 'advance');
  return advances.flatMap(({ units }) => units.map(({ unit }) => unit));
}
