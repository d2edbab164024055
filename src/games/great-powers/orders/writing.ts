/** The parts that more than one verb writes or restates. */

import { type Phrase, phrase, type Written } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { motionText } from '../rules/politics/motions.ts';
import { UNIT_NAMES } from '../world/names.ts';
import { type Force, flagOf, numberOf, UNITS } from '../world/pieces.ts';
import type { Out } from './vocabulary.ts';

export function writeArmy(out: Out, army: string): string {
  return `${out.name('side', flagOf(army))}-${numberOf(army)}`;
}

/** A Russian name stays in the nominative, after «провинция». */
export function writeSite(out: Out, place: string): Written {
  return [out.pick({ en: 'in', ru: 'в провинции', ko: '' }), out.place(place)];
}

export function writeUnits(out: Out, units: Force): string {
  const written = UNITS.filter((unit) => units[unit]).map((unit) => {
    const count = units[unit];
    const { en, enPlural = en, ruCounted, ko } = UNIT_NAMES[unit];
    // The accusative of men: «1 наёмника», «2 наёмников».
    const ru = unit === 'guard' && count === 1 ? 'гвардию' : `${count} ${ruCounted?.[count === 1 ? 1 : 2]}`;
    return out.pick({ en: `${count} ${count === 1 ? en : enPlural}`, ru, ko: `${ko} ${count}` });
  });
  return written.join(', ');
}

/** The receipt spells a motion out, so that a vote on the wrong number shows. */
export function restateMotions(now: Situation, family: string, numbers: readonly number[]): Phrase[] {
  const { motions } = now.power(now.world.powerOf(family));
  return numbers.map((number) => {
    const motion = motions[number - 1];
    return phrase('great-powers.motion-number', { number, motion: motion && motionText(motion) });
  });
}
