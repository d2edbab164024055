import { offerPass, phrase, pass as plainPass, refusal } from '../../../../kit/index.ts';
import { playCard } from '../../rules/action/card-play.ts';
import type { Verb } from '../vocabulary.ts';

/** A1, G1. Only a pass in place of an action is checked here: elsewhere it just takes the default. */
export const pass: Verb<'pass'> = {
  ...plainPass,
  restate: () => phrase('paths-of-glory.order-pass'),
  check(plan, _, line) {
    const card = plan.openingCard();
    if (card) {
      plan.warn(line, refusal('paths-of-glory.opening-pass', {}, 'G1'));
      playCard(plan, { card, mode: 'event' });
    } else {
      plan.camp.last = null;
      plan.tell({ kind: 'passed', side: plan.active });
    }
  },
  offer: offerPass,
};
