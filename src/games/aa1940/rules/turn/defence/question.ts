/** Q4 to Q7: the one question that each defender gets after the combat move, and the battles that follow from it. */

import { byKey, type Decision, distinct, phrase, type Remark, seatName } from '../../../../../kit/index.ts';
import { answerLines } from '../../../../axis-allies/index.ts';
import type { Power } from '../../../world/pieces.ts';
import type { Defence, Task, TaskOf, Threats } from '../../../world/written-combat.ts';
import type { Order } from '../../order.ts';
import type { Combat } from '../combat.ts';
import { piecesIn, scramble } from '../scramble.ts';
import type { Step } from '../step.ts';
import { Alert } from './alert.ts';
import { DefenceAnswer } from './answer.ts';
import { defaultDefence } from './defaults.ts';
import { answerForms, restateFlight, restateKamikaze } from './wording.ts';

type DefenceTask = TaskOf<'defence'>;

/** Q7: the default is fixed now, so that it stays what the question says it is. */
export function defenceTask(step: Step, threats: Threats): DefenceTask {
  const alert = new Alert(step, threats);
  return { task: 'defence', threats, full: alert.fullBases, byDefault: defaultDefence(alert) };
}

export function alertOf({ step }: Combat, { threats, full }: DefenceTask): Alert {
  return new Alert(step, threats, full);
}

/** Q7 */
export function shareOf({ step }: Combat, { byDefault }: DefenceTask, power: Power): Defence {
  return {
    flights: byDefault.flights.filter((flight) => flight.power === power),
    kamikazes: power === step.world.kamikazePower ? byDefault.kamikazes : [],
  };
}

export const defending: Decision<Combat, Combat, DefenceTask, Order> = {
  asks(combat, task) {
    const alert = alertOf(combat, task);
    return combat.step.world.powers.filter((power) => alert.openTo(power).length > 0);
  },

  question(combat, task, seat) {
    const answers = answerForms(alertOf(combat, task), seat);
    const { flights, kamikazes } = shareOf(combat, task, seat);
    const deeds = [
      ...flights.map((flight) => restateFlight(flight.zone ? 'scramble' : 'intercept', flight)),
      ...kamikazes.map(restateKamikaze),
    ];
    return {
      task: phrase('aa1940-questions.defence', { power: seatName(seat), mover: seatName(combat.step.mover), answers }),
      fallback: phrase('aa1940-questions.default-defence', { deeds }),
    };
  },

  decide(combat, task, answers) {
    const alert = alertOf(combat, task);
    const refusals: Remark[] = [];
    const shares = combat.step.world.powers.map((power): Defence => {
      if (answerLines(answers[power]).length === 0) return shareOf(combat, task, power);
      const answer = new DefenceAnswer(alert, power);
      refusals.push(...answer.take(answers[power] ?? []));
      return answer;
    });
    const flights = alert.withStanding(shares.flatMap((share) => share.flights));
    for (const flight of flights) if (flight.zone) scramble(combat.step, flight, flight.zone);
    combat.agenda.unshift(
      ...tasksAfter(combat, task.threats, { flights, kamikazes: shares.flatMap((share) => share.kamikazes) }),
    );
    return refusals;
  },
};

/** G31, C1 */
function tasksAfter({ step }: Combat, { battles, raids }: Threats, { flights, kamikazes }: Defence): Task[] {
  const zones = step.world.inMapOrder(new Set([...battles, ...flights.flatMap(({ zone }) => zone ?? [])]));
  const interceptorsIn = (place: string): Record<Power, number> => {
    const rising = flights.filter(({ base, zone }) => base === place && !zone);
    return byKey(step.world.powers, (power) => piecesIn(rising).filter((piece) => piece.power === power).length);
  };
  return [
    { task: 'kamikazes', kamikazes },
    ...raids.map((place): Task => ({ task: 'raid', place, interceptors: interceptorsIn(place) })),
    ...zones.map((place): Task => ({ task: 'battle', place, bombarding: {} })),
    { task: 'landings', silenced: distinct([...zones, ...kamikazes.map(({ zone }) => zone)]) },
    { task: 'diversions', zones },
  ];
}
