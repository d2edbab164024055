/** The order language: docs/games/great-powers/orders.md. */

import { Verbs } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Order } from '../../rules/order.ts';
import type { Plan } from '../plan.ts';
import type { Cursor, Verb } from '../vocabulary.ts';
import { abstain } from './abstain.ts';
import { annex } from './annex.ts';
import { assign } from './assign.ts';
import { bid } from './bid.ts';
import { build } from './build.ts';
import { create } from './create.ts';
import { disband } from './disband.ts';
import { fleet } from './fleet.ts';
import { hold } from './hold.ts';
import { move } from './move.ts';
import { pass } from './pass.ts';
import { pay } from './pay.ts';
import { propose } from './propose.ts';
import { recall } from './recall.ts';
import { sphere } from './sphere.ts';
import { veto } from './veto.ts';
import { vote } from './vote.ts';

export const VERBS = new Verbs<Order, Cursor, Situation, Plan, Verb<Order['verb']>>({
  pass,
  propose,
  create,
  pay,
  annex,
  sphere,
  vote,
  abstain,
  veto,
  bid,
  disband,
  recall,
  assign,
  build,
  hold,
  fleet,
  move,
});
