/** The order language: docs/games/paths-of-glory/orders.md. */

import { type Language, lineOf, Verbs } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Order } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan.ts';
import type { Cursor } from '../vocabulary.ts';
import { activate } from './activate.ts';
import { advance } from './advance.ts';
import { attack } from './attack.ts';
import { clear } from './clear.ts';
import { discard } from './discard.ts';
import { entrench } from './entrench.ts';
import { evade } from './evade.ts';
import { flank } from './flank.ts';
import { hold } from './hold.ts';
import { losses } from './losses.ts';
import { move } from './move.ts';
import { pass } from './pass.ts';
import { peace } from './peace.ts';
import { place } from './place.ts';
import { play } from './play.ts';
import { rebuild } from './rebuild.ts';
import { redeploy } from './redeploy.ts';
import { reduce } from './reduce.ts';
import { remove } from './remove.ts';
import { restore } from './restore.ts';
import { retreat } from './retreat.ts';
import { use } from './use.ts';

export const VERBS = new Verbs<Order, Cursor, Situation, Plan>({
  play,
  pass,
  move,
  entrench,
  attack,
  flank,
  activate,
  redeploy,
  place,
  evade,
  use,
  losses,
  hold,
  retreat,
  advance,
  clear,
  restore,
  rebuild,
  discard,
  reduce,
  remove,
  peace,
});

export function writeLine(situation: Situation, order: Order, language: Language = 'en'): string {
  return lineOf([VERBS.write(order, language, {}, situation), order.comment && ['#', order.comment]]);
}
