/** The order language: docs/games/melchior/orders.md. */

import { Verbs } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Order } from '../../rules/order.ts';
import type { Action } from '../../rules/turn/turn.ts';
import type { Cursor } from '../reading/cursor.ts';
import type { Verb } from '../vocabulary.ts';
import { accept } from './accept.ts';
import { ally } from './ally.ts';
import { assign } from './assign.ts';
import { breakAlliance } from './break.ts';
import { build } from './build.ts';
import { buy } from './buy.ts';
import { claim } from './claim.ts';
import { demolish } from './demolish.ts';
import { disband } from './disband.ts';
import { hold } from './hold.ts';
import { hunt } from './hunt.ts';
import { launch } from './launch.ts';
import { learn } from './learn.ts';
import { lend } from './lend.ts';
import { move } from './move.ts';
import { pass } from './pass.ts';
import { pay } from './pay.ts';
import { peace } from './peace.ts';
import { pirate } from './pirate.ts';
import { raid } from './raid.ts';
import { raise } from './raise.ts';
import { raze } from './raze.ts';
import { rebuild } from './rebuild.ts';
import { recruit } from './recruit.ts';
import { reinforce } from './reinforce.ts';
import { restore } from './restore.ts';
import { retreat } from './retreat.ts';
import { sail } from './sail.ts';
import { transfer } from './transfer.ts';
import { transit } from './transit.ts';
import { war } from './war.ts';

export const VERBS = new Verbs<Order, Cursor, Situation, Action, Verb<Order['verb']>>({
  move,
  hold,
  sail,
  raise,
  recruit,
  reinforce,
  transfer,
  lend,
  pay,
  disband,
  assign,
  accept,
  build,
  launch,
  demolish,
  raze,
  rebuild,
  restore,
  raid,
  pirate,
  hunt,
  buy,
  learn,
  war,
  peace,
  ally,
  break: breakAlliance,
  transit,
  retreat,
  claim,
  pass,
});
