/** The parts that more than one verb reads or writes. */

import { type Phrase, phrase, placeName, refuse, type Written } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { motionText } from '../rules/politics/motions.ts';
import { UNIT_NAMES } from '../world/names.ts';
import { type Force, flagOf, numberOf, UNITS } from '../world/pieces.ts';
import type { Cursor, Keyword, Out, Term } from './vocabulary.ts';

export const isPlace = (term: Term): boolean => term.kind === 'place';
export const isCount = (term: Term): boolean => term.kind === 'number';

export function takeKeyword<Id extends Keyword>(line: Cursor, ...ids: readonly Id[]): Id | undefined {
  return line.take((term) => term.kind === 'keyword' && ids.some((id) => id === term.id))?.id as Id | undefined;
}

export function takePlace(line: Cursor): string {
  return line.expect(isPlace, phrase('great-powers.a-province')).id;
}

export function takeFamily(line: Cursor): string {
  return line.expect((term) => term.kind === 'family' && term.role !== 'from', phrase('great-powers.a-family')).id;
}

export function takeNumbers(line: Cursor, fits = isCount): number[] {
  const numbers = line.takeAll(fits).map((term) => Number(term.id));
  return numbers.length > 0 ? numbers : line.lack(phrase('great-powers.a-number'));
}

export function takeGuard(line: Cursor): void {
  line.take((term) => isCount(term) && term.id === '1');
  line.expect((term) => term.kind === 'unit' && term.id === 'guard', phrase('great-powers.the-word-guard'));
}

/** A count comes before its unit, or after it in Korean. A missing count is 1. */
export function takeUnits(line: Cursor): Force | undefined {
  const terms = line.left;
  const first = terms.find((term) => isCount(term) || term.kind === 'unit');
  const countSide = first?.kind === 'unit' && /[가-힣]/.test(first.typed) ? 1 : -1;
  const units: Record<string, number> = {};
  const taken = new Set<Term>();
  for (const [index, term] of terms.entries()) {
    if (term.kind !== 'unit') continue;
    const beside = terms[index + countSide];
    const count = beside && isCount(beside) ? beside : undefined;
    units[term.id] = (units[term.id] ?? 0) + Number(count?.id ?? 1);
    taken.add(term).add(count ?? term);
  }
  return line.takeAll((term) => taken.has(term)).length > 0 ? units : undefined;
}

/** By its id, or by the province in which it stands. */
export function takeArmy(line: Cursor): string {
  takeKeyword(line, 'army');
  const named = line.take((term) => term.kind === 'army');
  return named?.id ?? armyIn(line, line.expect(isPlace, phrase('great-powers.an-army')).id);
}

export function armyIn(line: Cursor, place: string): string {
  return line.vocabulary.now.armyAt(place) ?? refuse('great-powers.no-army-in', { place: placeName(place) });
}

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
