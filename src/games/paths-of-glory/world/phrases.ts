/** The game's things as values of a phrase. */

import { groupBy, type Named, named, type Phrase, phrase, placeName, unitName } from '../../../kit/index.ts';
import { type Counter, type Effect, isBox, isReduced, unitId } from './pieces.ts';

const EFFECT_KEYS = {
  'no trench': 'no-trench',
  'no shift': 'no-shift',
  first: 'first',
  'army table': 'army-table',
  'no retreat': 'no-retreat',
  withdraw: 'withdraw',
  'own trench': 'own-trench',
  'free hold': 'free-hold',
  'must advance': 'must-advance',
  'no combat': 'no-combat',
} as const;

/** A space or a box. */
export function locationName(id: string): Named {
  return isBox(id) ? named('box', id) : placeName(id);
}

export function nationName(id: string): Named {
  return named('nation', id);
}

export function poolName(id: string): Named {
  return named('pool', id);
}

export function counterName(counter: Counter): Named {
  return unitName(unitId(counter));
}

/** With the id that orders use. */
export function cardName(id: string): Phrase {
  return phrase('paths-of-glory.card', { id, title: named('card', id) });
}

/** Like counters are counted, and reduced ones stand in brackets. */
export function forceName(counters: readonly Counter[]): Phrase[] {
  return [...groupBy(counters, (counter) => counter)].map(([counter, { length: count }]) => {
    const name = counterName(counter);
    const unit = count > 1 ? phrase('paths-of-glory.several', { count, unit: name }) : name;
    return phrase(isReduced(counter) ? 'paths-of-glory.counter-reduced' : 'paths-of-glory.counter', { unit });
  });
}

export function forceFrom(counters: readonly Counter[], place: string): Phrase {
  return phrase('paths-of-glory.force-from', { force: forceName(counters), place: locationName(place) });
}

export function effectNames({ effects, drm }: { readonly effects: readonly Effect[]; readonly drm: number }): Phrase[] {
  const names = effects.map((effect) => phrase(`paths-of-glory.effect-${EFFECT_KEYS[effect]}`));
  return drm !== 0 || names.length === 0 ? [phrase('paths-of-glory.effect-drm', { drm }), ...names] : names;
}
