/** Each order as it was understood, for the receipt. */

import { distinct } from '../../../base/collections.ts';
import type { Phrase, Value } from '../../../base/phrase.ts';
import type { Declared } from '../events.ts';
import { cardName, forceName, placeName, poolName, say, sideName } from '../speech.ts';
import { type Adjustment, type Choice, FARTHEST, isChoice, type Order, type UnitRef } from './order.ts';
import { written } from './picking.ts';

function placeOrNull(id: string | undefined): Value {
  return id === undefined ? null : placeName(id);
}

/** Grouped by where they stand, in the order written. */
function unitsNamed(refs: readonly UnitRef[]): Phrase[] {
  return distinct(refs.map((ref) => ref.from)).flatMap((from) => {
    const force = forceName(refs.filter((ref) => ref.from === from).map(written));
    return from === undefined ? force : [say('force-from', { force, place: placeName(from) })];
  });
}

export function effectsNamed({ effects, drm }: Pick<Declared, 'effects' | 'drm'>): Phrase[] {
  const named = effects.map((effect) => say(`effect-${effect.replace(' ', '-')}`));
  return drm !== 0 || named.length === 0 ? [say('effect-drm', { drm }), ...named] : named;
}

export function restateAdjustment(change: Adjustment): Phrase {
  const key = `adjust-${change.what}`;
  switch (change.what) {
    case 'vp':
    case 'ops':
      return say(key, { amount: change.amount });
    case 'rp':
      return say(key, { amount: change.amount, pool: poolName(change.pool) });
    case 'unit':
      return say(key, { force: unitsNamed(change.units), place: placeName(change.to) });
    case 'flip':
      return say(key, { force: unitsNamed(change.units) });
    case 'control':
      return say(key, { place: placeName(change.space), side: sideName(change.side) });
    case 'trench':
      return say(key, { place: placeName(change.space), level: change.level });
    case 'fort':
      return say(key, { place: placeName(change.space), isDestroyed: change.state === 'destroyed' });
    default:
      return say(key);
  }
}

function restateChoice(order: Choice): Phrase {
  switch (order.verb) {
    case 'use':
      return say('order-use', { cards: order.cards.map(cardName) });
    case 'declare':
      return say('order-declare', { effects: effectsNamed(order), card: order.card ? cardName(order.card) : null });
    case 'losses':
      return say('order-losses', { force: order.units.flatMap((ref) => unitsNamed([ref])) });
    case 'hold':
      return say('order-hold', { force: unitsNamed(order.units) });
    case 'retreat':
      return say('order-retreat', { force: unitsNamed(order.units), path: order.path.map(placeName) });
    case 'advance': {
      if (order.habit === 'none') return say('order-no-advance');
      const isFarthest = order.goal === FARTHEST;
      return say('order-advance', {
        force: unitsNamed(order.units),
        isFarthest,
        goal: isFarthest ? null : placeOrNull(order.goal),
      });
    }
  }
}

export function restate(order: Order): Phrase {
  if (isChoice(order)) {
    const choice = restateChoice(order);
    return order.space ? say('order-for-space', { choice, place: placeName(order.space) }) : choice;
  }
  const force = 'units' in order ? unitsNamed(order.units) : [];
  switch (order.verb) {
    case 'play':
      return order.card
        ? say('order-play', { card: cardName(order.card), mode: say(`mode-${order.mode}`) })
        : say('order-play-none');
    case 'move':
      return say('order-move', { force, path: order.path.map(placeName) });
    case 'attack':
      return say('order-attack', {
        place: placeName(order.target),
        isFlank: order.flank,
        force,
        from: order.from.map(placeName),
      });
    case 'activate':
      return say('order-activate', { where: order.spaces.map(placeName) });
    case 'discard':
      return say('order-discard', { cards: order.cards.map(cardName) });
    case 'adjust':
      return say('order-adjust', { change: restateAdjustment(order.change) });
    default:
      return say(`order-${order.verb}`, { force, place: placeOrNull('to' in order ? order.to : undefined) });
  }
}
