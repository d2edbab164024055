/** The parts of a written order. */

import type { Language, Names, Route, Value, Written } from '../../../kit/index.ts';
import { optionalPlace, placeName } from '../../../kit/index.ts';
import type { Formation } from '../rules/order.ts';
import type { Counts } from '../world/counts.ts';
import type { Out } from './vocabulary.ts';

export type ByLanguage = Readonly<Record<Language, string>>;

/** With no names, everything is written as its id. */
export const IDS: Names = {};

/** Each preposition, with the Korean particle that does its work. */
const MARKS = {
  to: { ru: 'в', ko: '까지' },
  into: { ru: 'в', ko: '에' },
  from: { ru: 'из', ko: '에서' },
  in: { ru: 'в', ko: '에서' },
  at: { ru: 'в', ko: '에서' },
  for: { ru: 'для', ko: '까지' },
  with: { ru: 'силами', ko: '' },
};

export function marked(out: Out, mark: keyof typeof MARKS, text: string): string {
  return out.pick({ en: `${mark} ${text}`, ru: `${MARKS[mark].ru} ${text}`, ko: `${text}${MARKS[mark].ko}` });
}

/** Korean puts the verb last. `lead` stands in for the verb's first word. */
export function sentence<Parts>(out: Out, parts: Parts, lead?: ByLanguage): (string | Parts)[] {
  const verb = lead ? out.pick(lead) : out.verb;
  const capitalised = verb.replace(/^./, (first) => first.toUpperCase());
  return out.pick<(string | Parts)[]>({ en: [verb, parts], ru: [capitalised, parts], ko: [parts, verb] });
}

/** Russian names stand in the nominative, after «г.» or a word for a province. */
export function writePlace(out: Out, id: string, province = 'пров.'): string {
  const { world } = out.situation;
  if (out.language !== 'ru' || world.isSea(id)) return out.place(id);
  return `${world.isCity(id) ? 'г.' : province} ${out.place(id)}`;
}

export function writeRoute(out: Out, from: string | undefined, route: Route): Written {
  const steps = route.map((space) => writePlace(out, space, 'провинцию'));
  return [from && marked(out, 'from', writePlace(out, from)), marked(out, 'to', steps.join(' -> '))];
}

export function writeArmy(out: Out, army: number, ru = 'армию'): string {
  return out.pick({ en: `army ${army}`, ru: `${army} ${ru}`, ko: `${army}군` });
}

export function writeFormation(out: Out, mark: 'from' | 'to' | 'into', formation: Formation): string {
  const isGiver = mark === 'from';
  if ('army' in formation) return marked(out, mark, writeArmy(out, formation.army, isGiver ? 'армии' : 'армию'));
  const city = writePlace(out, formation.garrison);
  const ru = `${isGiver ? 'гарнизона' : 'гарнизон'} ${city}`;
  return marked(out, mark, out.pick({ en: `garrison ${city}`, ru, ko: `${city} 수비대` }));
}

export function writeUnit(out: Out, id: string): string {
  return out.language === 'ru' ? out.situation.world.unit(id).abbr : out.name('unit', id);
}

export function writeCounts(out: Out, kind: 'unit' | 'good', counts: Readonly<Counts>): string {
  const parts = Object.entries(counts).map(([id, count]) => {
    const name = kind === 'unit' ? writeUnit(out, id) : out.name(kind, id);
    return out.language === 'ko' ? `${name} ${count}` : `${count} ${name}`;
  });
  return parts.join(', ');
}

export function restateRoute(from: string | undefined, route: Route): Record<'from' | 'first' | 'rest', Value> {
  return { from: optionalPlace(from), first: optionalPlace(route[0]), rest: route.slice(1).map(placeName) };
}
