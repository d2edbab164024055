/** The order language: docs/games/aa1940/orders.md. */

import { Verbs } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Order } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import type { Cursor } from '../vocabulary.ts';
import { ask } from './ask.ts';
import { attack } from './attack.ts';
import { bid } from './bid.ts';
import { bombard } from './bombard.ts';
import { buy } from './buy.ts';
import { clear } from './clear.ts';
import { continueVerb } from './continue.ts';
import { declare } from './declare.ts';
import { divert } from './divert.ts';
import { garrison } from './garrison.ts';
import { ignore } from './ignore.ts';
import { intercept } from './intercept.ts';
import { kamikaze } from './kamikaze.ts';
import { keep } from './keep.ts';
import { load } from './load.ts';
import { losses } from './losses.ts';
import { move } from './move.ts';
import { muster } from './muster.ts';
import { noncombat } from './noncombat.ts';
import { pass } from './pass.ts';
import { place } from './place.ts';
import { raid } from './raid.ts';
import { repair } from './repair.ts';
import { retreat } from './retreat.ts';
import { scramble } from './scramble.ts';
import { ship } from './ship.ts';
import { submerge } from './submerge.ts';
import { unload } from './unload.ts';

export const VERBS = new Verbs<Order, Cursor, Situation, Plan>({
  declare,
  buy,
  repair,
  move,
  ship,
  load,
  unload,
  garrison,
  raid,
  attack,
  ignore,
  bombard,
  retreat,
  keep,
  ask,
  continue: continueVerb,
  noncombat,
  place,
  bid,
  pass,
  losses,
  scramble,
  intercept,
  kamikaze,
  submerge,
  divert,
  muster,
  clear,
});
