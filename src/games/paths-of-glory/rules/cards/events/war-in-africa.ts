import { type Decision, phrase, refusalsOf, refuse } from '../../../../../kit/index.ts';
import type { ActionTask, Fighter } from '../../../position/action.ts';
import type { Situation } from '../../../position/situation.ts';
import { isReduced, unitId } from '../../../world/pieces.ts';
import { hasVerb, type Order, type Ordered, type Units } from '../../order.ts';
import type { Plan } from '../../plan.ts';
import { Stock } from '../../stock.ts';
import type { EventCard } from '../hooks.ts';
import { kindsInPlay, naming, takeAway } from '../troops.ts';

const ID = 'cp32';
const CORPS = 'brc';

/** A reduced corps may go only if there is no full one. */
function spareCorps(situation: Situation): Fighter[] {
  const corps = kindsInPlay(situation, 'ap').filter(({ counter }) => unitId(counter) === CORPS);
  const full = corps.filter(({ counter }) => !isReduced(counter));
  return full.length > 0 ? full : corps;
}

/** Each corps that the open question lets AP give up. */
export function removals(situation: Situation): Ordered<'remove'>[] {
  return spareCorps(situation).map((unit) => ({ verb: 'remove', units: naming(unit) }));
}

function giveUp(plan: Plan, units: Units): void {
  if (units.length > 1 || units[0]?.unit !== CORPS) refuse('paths-of-glory-events.africa-one-corps', {}, 'Z32');
  const [corps] = new Stock(plan.world, plan.unitsInPlay('ap')).pick(units) as [Fighter];
  if (!spareCorps(plan).some(({ counter }) => counter === corps.counter))
    refuse('paths-of-glory-events.africa-full-corps', {}, 'Z32');
  takeAway(plan, ID, corps, 'removed');
}

export const AFRICA_QUESTION: Decision<Situation, Plan, ActionTask, Order> = {
  asks: (plan) => (spareCorps(plan).length > 0 ? ['ap'] : []),
  question(situation) {
    const answers = spareCorps(situation).map((corps) => phrase('paths-of-glory-events.offer-remove', corps));
    return {
      task: phrase('paths-of-glory-events.ask-africa', { answers }),
      fallback: phrase('paths-of-glory-events.default-africa'),
    };
  },
  decide(plan, _, { ap = [] }) {
    const answers = ap.flatMap(({ order, number }) => (hasVerb(order, 'remove') ? [{ number, ...order }] : []));
    if (!answers[0]?.units.length) plan.scoreFor(ID, 1);
    return refusalsOf(answers, (answer) => {
      if (answer !== answers[0]) refuse('paths-of-glory-events.africa-one-corps', {}, 'Z32');
      if (answer.units.length > 0) giveUp(plan, answer.units);
    });
  },
};

export const WAR_IN_AFRICA: EventCard = {
  id: ID,
  rule: 'Z32',
  summary: phrase('paths-of-glory-events.war-in-africa'),
  onPlay: (plan) => plan.action.agenda.push({ task: 'africa' }),
};
