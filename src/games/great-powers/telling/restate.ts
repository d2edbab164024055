import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Standpoint } from '../checks/objection.ts';
import { armyName, familyName, motionText, placeName, unitList, VOTE_NAMES, WORK_NAMES } from '../mentions.ts';
import { costOf, type Order } from '../order.ts';
import { powerOf } from '../position.ts';

export function restate({ world, position, power }: Standpoint, order: Order): Phrase {
  const cost = costOf(world.tables, order);
  // The receipt spells a motion out, so that a vote on the wrong number shows.
  const motionsBy = (numbers: readonly number[]): Phrase[] =>
    numbers.map((number) => {
      const motion = powerOf(position, power).motions[number - 1];
      return phrase('great-powers.motion-number', { number, motion: motion && motionText(motion) });
    });
  switch (order.type) {
    case 'pass':
      return phrase('great-powers.order-pass');
    case 'propose':
      return phrase('great-powers.order-propose', { motion: motionText(order.motion) });
    case 'create':
      return phrase('great-powers.order-create', { cost });
    case 'pay':
      return phrase('great-powers.order-pay', { cost, family: familyName(order.family) });
    case 'annex':
      return phrase('great-powers.order-annex', { place: placeName(order.place) });
    case 'sphere':
      return phrase('great-powers.order-sphere', { place: placeName(order.place) });
    case 'vote':
      return phrase('great-powers.order-vote', {
        vote: VOTE_NAMES[order.vote],
        abstains: order.vote === 'abstain',
        motions: motionsBy(order.motions),
      });
    case 'veto':
      return phrase('great-powers.order-veto', { motions: motionsBy(order.motions) });
    case 'bid':
      return phrase('great-powers.order-bid', { amounts: order.amounts, count: order.amounts.length, cost });
    case 'disband':
      return phrase('great-powers.order-disband', {
        army: armyName(order.army),
        units: order.units && unitList(order.units),
      });
    case 'recall':
      return phrase('great-powers.order-recall');
    case 'assign':
      return phrase('great-powers.order-assign', { army: armyName(order.army), units: unitList(order.units) });
    case 'build':
      return phrase('great-powers.order-build', {
        work: WORK_NAMES[order.improvement],
        place: placeName(order.place),
        cost,
      });
    case 'games':
      return phrase('great-powers.order-games', { place: placeName(order.place), cost });
    case 'fleet':
      return phrase('great-powers.order-fleet', { count: order.squadrons, place: placeName(order.place), cost });
    case 'move':
      return phrase('great-powers.order-move', { army: armyName(order.army), route: order.route.map(placeName) });
  }
}
