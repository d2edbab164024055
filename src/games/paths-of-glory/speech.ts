/** Short ways to make this game's phrases. The wording is in templates/messages/<language>/paths-of-glory.yaml. */

import { distinct } from '../../base/collections.ts';
import { type Named, named, type Phrase, phrase, type Values } from '../../base/phrase.ts';
import { type Counter, isReduced, unitId } from './counters.ts';
import type { Side } from './sides.ts';

export function say(key: string, values?: Values): Phrase {
  return phrase(`paths-of-glory.${key}`, values);
}

/** Why something may not be done, and the rule that says so. */
export interface Objection {
  readonly reason: Phrase;
  readonly rules: readonly string[];
}

export function object(rule: string, key: string, values?: Values): Objection {
  return { reason: say(key, values), rules: rule ? [rule] : [] };
}

export const BOXES = ['reserve', 'eliminated', 'removed', 'unused'] as const;
export type Box = (typeof BOXES)[number];

export function isBox(place: string): place is Box {
  return (BOXES as readonly string[]).includes(place);
}

/** A space or a box. */
export function placeName(id: string): Named {
  return named(isBox(id) ? 'box' : 'place', id);
}

export function sideName(side: Side): Named {
  return named('seat', side);
}

export function nationName(id: string): Named {
  return named('nation', id);
}

export function unitName(counter: Counter): Named {
  return named('unit', unitId(counter));
}

/** With the id that orders use. */
export function cardName(id: string): Phrase {
  return say('card', { id, title: named('card', id) });
}

/** Like counters are counted, and reduced ones stand in brackets. */
export function forceName(counters: readonly Counter[]): Phrase[] {
  return distinct(counters).map((counter) => {
    const count = counters.filter((each) => each === counter).length;
    const unit = count > 1 ? say('several', { count, unit: unitName(counter) }) : unitName(counter);
    return say(isReduced(counter) ? 'counter-reduced' : 'counter', { unit });
  });
}

export function poolName(id: string): Named {
  return named('pool', id);
}
