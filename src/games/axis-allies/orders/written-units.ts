/** Lists of units in an order: writing and restating them. */

import { counted, type Language, lineOf, phrase, unitName, type Value } from '../../../kit/index.ts';
import { type Out, writeLink } from './links.ts';
import { type Selection, SHIP_STATE_WORDS, type UnitKind, type UnitRequest } from './units.ts';

const SHORT_NAMES: Readonly<Record<Language, Readonly<Record<string, string>>>> = {
  en: { infantry: 'inf', artillery: 'art' },
  ru: { infantry: 'пех', artillery: 'арт' },
  ko: {},
};

export function writeUnitTypes(out: Out, units: readonly string[]): string {
  return units.map((unit) => writeUnit(out, unit)).join(', ');
}

function writeUnit(out: Out, unit: string): string {
  const short = out.pick(SHORT_NAMES)[unit];
  return short && out.situation.world.names.unit[unit]?.aliases?.includes(short) ? short : out.name('unit', unit);
}

export function writeSelection(out: Out, selection: Selection): string {
  const all = writeLink(out, 'all');
  if (selection === 'all') return all;
  const items = selection.map(({ count, ...kind }) => lineOf([count === 'all' ? all : count, writeKind(out, kind)]));
  return items.join(', ');
}

export function writeKind(out: Out, { unit, state }: UnitKind): string {
  return lineOf([state && out.keyword(SHIP_STATE_WORDS, state), writeUnit(out, unit)]);
}

/** The units of an order, as they were asked for. */
export function restateSelection(selection: Selection, but?: readonly UnitRequest[]): Value {
  const force = selection === 'all' ? phrase('axis-allies.all-units') : selection.map(restateRequest);
  return but ? phrase('axis-allies.all-but', { force, but: but.map(restateRequest) }) : force;
}

function restateRequest({ unit, count, state }: UnitRequest): Value {
  const units = count === 'all' ? phrase('axis-allies.all-of', { unit: unitName(unit) }) : counted({ [unit]: count });
  return state ? phrase(`axis-allies.request-${state}`, { force: units }) : units;
}
