import { phrase, refuse } from '../../../../../kit/index.ts';
import type { Fighter } from '../../../position/action.ts';
import { isReduced } from '../../../world/pieces.ts';
import type { Units } from '../../order.ts';
import type { Plan } from '../../plan.ts';
import { Stock, withoutArmysPlace } from '../../stock.ts';
import type { EventCard, EventChoice } from '../hooks.ts';
import { isOf, kindsInPlay, naming } from '../troops.ts';

const ID = 'cp63';
const MOST_UNITS = 4;

/** The full Allied units that a `reduce` names. */
function pickFull(plan: Plan, units: Units): Fighter[] {
  const whole = plan.unitsInPlay('ap');
  const full = [...whole].map(([place, counters]) => [place, counters.filter((each) => !isReduced(each))] as const);
  const refs = units.map((ref) => withoutArmysPlace(plan.world, ref));
  return new Stock(plan.world, whole, full).pick(refs, ['paths-of-glory-events.not-full', 'Z63']);
}

const DESERTERS: EventChoice<'reduce'> = {
  verb: 'reduce',
  follow(plan, { units }) {
    const areFullRussians = units.every(({ unit, reduced }) => plan.world.unit(unit).nation === 'ru' && !reduced);
    if (!areFullRussians || plan.chosen + units.length > MOST_UNITS)
      refuse('paths-of-glory-events.desertions-limit', { limit: MOST_UNITS }, 'Z63');
    for (const { counter, space } of pickFull(plan, units)) {
      plan.chosen += 1;
      plan.flip(counter, space);
      plan.tell({ kind: 'struck', card: ID, counter, place: space, fate: 'reduced' });
    }
  },
  options: (plan) =>
    kindsInPlay(plan, 'ap')
      .filter((unit) => plan.chosen < MOST_UNITS && isOf(plan, 'ru', unit) && !isReduced(unit.counter))
      .map((unit) => ({ verb: 'reduce', units: naming(unit) })),
};

export const RUSSIAN_DESERTIONS: EventCard = {
  id: ID,
  rule: 'Z63',
  summary: phrase('paths-of-glory-events.russian-desertions'),
  choice: DESERTERS,
};
