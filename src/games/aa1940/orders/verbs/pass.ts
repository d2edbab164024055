import { offerPass, phrase, pass as plainPass } from '../../../../kit/index.ts';
import { askedOf } from '../../position/position.ts';
import type { Verb } from '../vocabulary.ts';

export const pass: Verb<'pass'> = {
  ...plainPass,
  help: phrase('aa1940.help-pass'),
  restate: (_, situation, seat) => phrase(askedOf(situation, seat) ? 'kit.offer-default' : 'aa1940.order-pass'),
  offer: offerPass,
};
