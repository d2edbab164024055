import { phrase, refuse, sizeOf } from '../../../../kit/index.ts';
import { purchase } from '../../rules/turn/recruiting.ts';
import { addAll } from '../../world/counts.ts';
import { armyKey } from '../../world/pieces.ts';
import { armyGroup, pickOrder, pricedUnit } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';
import { marked, sentence, writeArmy, writeCounts } from '../writing.ts';

/** R5. */
export const reinforce: Verb<'reinforce'> = {
  words: conjugated('reinforce, replenish', 'пополнить, пополнять, восполнить потери, восполнять потери', '보충'),
  nouns: spelt('reinforcement, reinforcements', 'пополнение, в порядке пополнения', ''),
  // «Нанять… в порядке пополнения».
  cues: ['recruit'],
  lists: ['force'],
  isPriced: true,
  read: (line) => ({ verb: 'reinforce', army: line.takeArmy(), units: line.takeCounts('unit') }),
  write: ({ army, units }, out) =>
    sentence(out, [writeArmy(out, army), marked(out, 'with', writeCounts(out, 'unit', units))]),
  restate: ({ army, units }, { world }) => phrase('melchior.said-reinforce', { army, units: world.listed(units) }),
  plan: (itinerary, order) => itinerary.recruit(order, order.units),
  check({ turn, nation }, { army: slot, units }) {
    const { world } = turn;
    const key = armyKey(nation, slot);
    const army = turn.ownArmy(nation, slot);
    const count = sizeOf(units);
    const limit = world.figures.reinforcement;
    const isForeign = (unit: string): boolean => world.isMercenary(unit) || !army.units[unit];
    if (world.isSea(army.at)) refuse('melchior.army-at-sea', { army: slot }, 'R5');
    if (Object.keys(units).some(isForeign)) refuse('melchior.reinforce-type', { army: slot }, 'R5');
    if (turn.used(nation, 'reinforced', key) + count > limit) refuse('melchior.reinforce-limit', { limit }, 'R5');
    if (count > army.losses) refuse('melchior.reinforce-losses', { army: slot, losses: army.losses }, 'R5');
    purchase(turn, nation, units, army.units);
    turn.use(nation, 'reinforced', count, key);
    army.losses -= count;
    addAll(army.units, units);
  },
  offerAt: (place, turn) =>
    (turn.mayRecruit ? turn.armiesAt(place) : []).map((army) => {
      const { world } = turn.situation;
      const orders = world.unitOrder.map((unit) => ({ verb: 'reinforce', army, units: { [unit]: 1 } }) as const);
      const parts = [pickOrder(turn, orders, ({ units }) => pricedUnit(world, units))];
      return { title: phrase('melchior.tap-reinforce'), group: armyGroup(army), parts };
    }),
};
