/** The bot answers a question with its default, spelt out: the defaults already weigh the forces (Q7, Q9, Q12, Q13). */

import { type Language, sizeOf } from '../../../kit/index.ts';
import { numbered, ONE_MORE_ROUND } from '../../axis-allies/index.ts';
import { checkAnswer } from '../orders/answers.ts';
import { VERBS } from '../orders/verbs/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Choices } from '../rules/choices.ts';
import { reckoningFor } from '../rules/combat/losses.ts';
import { unansweredIn } from '../rules/combat/retreating.ts';
import { divesUnasked } from '../rules/combat/submerging.ts';
import { namedPart } from '../rules/combat/toll.ts';
import type { Order } from '../rules/order.ts';
import { pausedCombat } from '../rules/turn/battles.ts';
import type { Combat } from '../rules/turn/combat.ts';
import { alertOf, shareOf } from '../rules/turn/defence/question.ts';
import type { Power } from '../world/pieces.ts';
import type { TaskOf } from '../world/written-combat.ts';

export function answerOrders(view: Situation, choices: Choices, seat: Power, language: Language): string[] {
  const orders = decideAnswer(pausedCombat(view, choices), seat);
  // A standing order that was cleared since the question was put may have left the default unlawful as an answer.
  const isLawful = checkAnswer(view, choices, seat, numbered(orders)).refusals.length === 0;
  return (isLawful ? orders : [{ verb: 'pass' } as const]).map((order) =>
    VERBS.write(order, language, view.world.names, view),
  );
}

function decideAnswer(combat: Combat, seat: Power): Order[] {
  const [task] = combat.agenda;
  if (task?.task === 'defence') return defend(combat, task, seat);
  const { battle } = combat;
  if (task?.task === 'retreat') return [unansweredIn(battle)];
  if (task?.task === 'losses')
    return [{ verb: 'losses', force: namedPart(reckoningFor(battle, task, seat).byDefault) }];
  return [divesUnasked(battle, seat) ? { verb: 'submerge' } : ONE_MORE_ROUND];
}

function defend(combat: Combat, task: TaskOf<'defence'>, seat: Power): Order[] {
  const { flights, kamikazes } = shareOf(combat, task, seat);
  const orders: Order[] = [
    ...flights.map(
      ({ base: place, zone: to, force }): Order =>
        to
          ? { verb: 'scramble', count: sizeOf(force), force, place, to }
          : { verb: 'intercept', count: sizeOf(force), place },
    ),
    ...kamikazes.map(({ zone: place, ship, tokens: count }): Order => ({ verb: 'kamikaze', count, ship, place })),
  ];
  const verb = alertOf(combat, task).openTo(seat)[0]?.verb ?? 'scramble';
  return orders.length > 0 ? orders : [{ verb, none: true }];
}
