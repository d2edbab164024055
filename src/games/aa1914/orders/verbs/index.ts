/** The order language: docs/games/aa1914/orders.md. */

import { Verbs } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Order } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import type { Cursor } from '../vocabulary.ts';
import { abort } from './abort.ts';
import { armistice } from './armistice.ts';
import { ask } from './ask.ts';
import { attack } from './attack.ts';
import { award } from './award.ts';
import { buy } from './buy.ts';
import { goOn } from './continue.ts';
import { declare } from './declare.ts';
import { garrison } from './garrison.ts';
import { load } from './load.ts';
import { lose } from './lose.ts';
import { move } from './move.ts';
import { pass } from './pass.ts';
import { place } from './place.ts';
import { retreat } from './retreat.ts';
import { share } from './share.ts';
import { ship } from './ship.ts';
import { sponsor } from './sponsor.ts';
import { submerge } from './submerge.ts';
import { unload } from './unload.ts';

export const VERBS = new Verbs<Order, Cursor, Situation, Plan>({
  buy,
  place,
  move,
  ship,
  load,
  unload,
  garrison,
  attack,
  abort,
  ask,
  continue: goOn,
  retreat,
  pass,
  lose,
  share,
  sponsor,
  award,
  submerge,
  armistice,
  declare,
});
