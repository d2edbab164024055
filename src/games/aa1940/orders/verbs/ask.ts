import { lineOf, optionalPlace, phrase } from '../../../../kit/index.ts';
import {
  ASK,
  offerAsking,
  readOptionalPlace,
  refuseAt,
  standing,
  writeOptionalPlace,
} from '../../../axis-allies/index.ts';
import { tacticsIn } from '../../rules/plan/tactics.ts';
import type { Verb } from '../vocabulary.ts';
import { losses } from './losses.ts';

/** Q8: goes with an attack. Q11: with `losses`, it is a standing order. */
export const ask: Verb<'ask'> = {
  ...ASK,
  help: phrase('aa1940-questions.help-ask'),
  read: (line) =>
    line.acceptKeyword(line.vocabulary.verbs, 'losses')
      ? { verb: 'ask', about: 'losses', place: readOptionalPlace(line) }
      : ASK.read(line),
  write: (order, out) =>
    'about' in order
      ? [out.verb, out.pick(losses.words)[0], writeOptionalPlace(out, order.place)]
      : ASK.write(order, out),
  restate: (order) =>
    'about' in order
      ? phrase('aa1940-questions.order-ask-losses', { place: optionalPlace(order.place) })
      : ASK.restate(order),
  isStanding: (order) => 'about' in order,
  topics: () => ['ask'],
  check(plan, order) {
    if ('about' in order) return;
    if (!plan.attacks(order.place)) refuseAt('aa1940.no-battle-there', order.place, 'Q8');
    plan.tactics.push(order);
  },
  offer({ situation }, out) {
    const line = lineOf([out.verb, out.pick(losses.words)[0]]);
    return situation.asks ? [standing(phrase('aa1940-questions.tap-ask-losses'), [line])] : [];
  },
  offerAt(place, { plan }, out) {
    const mayAsk = plan?.board.isCombatStep && plan.board.asks && plan.attacks(place) && !tacticsIn(plan, place).asks;
    return mayAsk ? [offerAsking(out, place)] : [];
  },
};
