import { phrase, refuse } from '../../../../../kit/index.ts';
import { isReduced } from '../../../world/pieces.ts';
import { Stock, withoutArmysPlace } from '../../stock.ts';
import type { EventCard } from '../hooks.ts';
import { isOf, kindsInPlay, naming } from '../troops.ts';

const MOST_UNITS = 4;

export const RUSSIAN_DESERTIONS: EventCard = {
  id: 'cp63',
  rule: 'Z63',
  summary: phrase('paths-of-glory-events.russian-desertions'),
  choice: {
    verb: 'reduce',
    follow(plan, { units }) {
      const { world } = plan;
      const areFullRussians = units.every(({ unit, reduced }) => world.unit(unit).nation === 'ru' && !reduced);
      plan.chosen += units.length;
      if (!areFullRussians || plan.chosen > MOST_UNITS)
        refuse('paths-of-glory-events.desertions-limit', { limit: MOST_UNITS }, 'Z63');
      const whole = plan.unitsInPlay('ap');
      const full = [...whole].map(([place, counters]) => [place, counters.filter((each) => !isReduced(each))] as const);
      const refs = units.map((ref) => withoutArmysPlace(world, ref));
      for (const { counter, space } of new Stock(world, whole, full).pick(refs, [
        'paths-of-glory-events.not-full',
        'Z63',
      ])) {
        plan.flip(counter, space);
        plan.tell({ kind: 'struck', card: 'cp63', counter, place: space, fate: 'reduced' });
      }
    },
    options: (plan) =>
      kindsInPlay(plan, 'ap')
        .filter((unit) => plan.chosen < MOST_UNITS && isOf(plan, 'ru', unit) && !isReduced(unit.counter))
        .map((unit) => ({ verb: 'reduce', units: naming(unit) })),
  },
};
