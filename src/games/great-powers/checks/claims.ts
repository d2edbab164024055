/** What a line settles, so that a later line which settles it again can be refused. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { armyName, motionText, placeName, WORK_NAMES } from '../mentions.ts';
import type { Order } from '../order.ts';

// The guard may leave one army and join another, but does each once, and neither if it is disbanded.
const GUARD_LEAVES = phrase('great-powers.claim-guard', { step: 'leaves' });
const GUARD_JOINS = phrase('great-powers.claim-guard', { step: 'joins' });

export function claimsOf(order: Order): Phrase[] {
  switch (order.type) {
    case 'propose':
      return [phrase('great-powers.claim-motion', { motion: motionText(order.motion) })];
    case 'create':
    case 'recall':
      return [GUARD_LEAVES];
    case 'annex':
    case 'sphere':
      return [phrase('great-powers.claim-province', { place: placeName(order.place) })];
    case 'vote':
      return order.motions.map((number) => phrase('great-powers.claim-vote', { number }));
    case 'veto':
      return order.motions.map((number) => phrase('great-powers.claim-veto', { number }));
    case 'disband':
      if (!order.units) return [phrase('great-powers.claim-disband', { army: armyName(order.army) })];
      return order.units.guard ? [GUARD_LEAVES, GUARD_JOINS] : [];
    case 'assign':
      return order.units.guard ? [GUARD_JOINS] : [];
    case 'build':
      return [phrase('great-powers.work-at', { work: WORK_NAMES[order.improvement], place: placeName(order.place) })];
    case 'games':
      return [phrase('great-powers.claim-games')];
    case 'move':
      return [phrase('great-powers.claim-move', { army: armyName(order.army) })];
    default:
      return [];
  }
}
