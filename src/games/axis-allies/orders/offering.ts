/** How the verbs of both games put units and places as choices. */

import type { Blank, Choice, Force, Item, Offer, Part, Phrase, Route, Turn, Written } from '../../../kit/index.ts';
import {
  distinct,
  groupBy,
  lineOf,
  phrase,
  pickCounts,
  pickOne,
  pickSome,
  placeName,
  unitName,
} from '../../../kit/index.ts';
import type { Out } from './links.ts';
import { writeItinerary, writeOptionalPlace, writePlaceAfter } from './places.ts';
import { writeCarrier } from './travel.ts';
import { SUBMERGING_WORDS, type Submerging, type UnitKind } from './units.ts';
import { writeKind } from './written-units.ts';

/** What the offers of either game are cut from. */
export interface BaseOffering<Situation, Order, Plan> extends Turn<Situation, Order> {
  /** Where the draft leaves things. Missing unless the seat may give turn orders. */
  readonly plan?: Plan;
}

/** Like units in one place, with the ways that they could go. */
export interface Party<Unit extends string = string> extends UnitKind<Unit> {
  readonly count: number;
  readonly ways: readonly Way[];
}

export interface Way {
  readonly to: string;
  readonly via?: Route;
  /** Where it has room for only so many units. */
  readonly most?: number;
}

export function standing(title: Phrase, parts: readonly Part[]): Offer {
  return { title, group: phrase('axis-allies.group-standing'), parts, isStanding: true };
}

export function tactic(title: Phrase, parts: readonly Part[]): Offer {
  return { title, group: phrase('axis-allies.group-battle'), parts };
}

export function placeChoice(id: string, text: Written): Choice {
  return { text: lineOf(text), label: placeName(id), place: id };
}

export function itemOf(out: Out, kind: UnitKind, most: number): Item {
  const name = unitName(kind.unit);
  const label = kind.state ? phrase(`axis-allies.request-${kind.state}`, { force: name }) : name;
  return { text: writeKind(out, kind), label, most };
}

export function pickForce(out: Out, force: Force): Blank {
  const items = Object.entries(force).map(([unit, count = 0]) => itemOf(out, { unit }, count));
  return pickCounts(phrase('kit.pick-units'), items);
}

export function pickPurchase(out: Out, goods: readonly string[], budget: number, depot?: string): Blank {
  const items = goods.map((unit) => {
    const price = out.situation.world.cost(unit);
    return { ...itemOf(out, { unit }, Math.floor(budget / Math.max(price, 1))), price };
  });
  return pickCounts(phrase('axis-allies.pick-purchase', { money: budget }), items, budget, depot);
}

/** The units, and then the places that light up for them. `write` gives the rest of the line. */
export function pickTravel(out: Out, from: string, parties: readonly Party[], write?: (way: Way) => Written): Part[] {
  const items = parties.map((party) => itemOf(out, party, party.count));
  const itinerary = ({ to, via }: Way): Written => writeItinerary(out, { from, to, via });
  return [pickCounts(phrase('kit.pick-units'), items), pickGoal(out, parties, write ?? itinerary)];
}

export function pickGoal(out: Out, parties: readonly Party[], write: (way: Way) => Written): Blank {
  const trips = parties.flatMap((party) => {
    const by = writeKind(out, party);
    return party.ways.map((way) => ({ way, by }));
  });
  const goals = [...groupBy(trips, ({ way }) => way.to)].map(([to, toThere]): Choice => {
    const able = distinct(toThere.map(({ by }) => by));
    const ways = [...groupBy(toThere, ({ way }) => way.via?.join()).values()].map((alike) => {
      const [{ way }] = alike;
      const label = phrase('axis-allies.way', { via: (way.via ?? []).map(placeName) });
      const some = alike.length < able.length ? alike.map(({ by }) => by) : undefined;
      return { text: lineOf(write(way)), label, for: some, most: way.most };
    });
    const [first, second] = ways;
    if (!second) return { ...first, ...placeChoice(to, first?.text), for: able };
    return { ...placeChoice(to, ''), for: able, next: [pickOne(phrase('axis-allies.pick-way'), ways)] };
  });
  return pickOne(phrase('kit.pick-place'), goals);
}

/** The same for a `load`, whose ways end on a transport. */
export function pickBoarding(out: Out, from: string, parties: readonly Party[], carrier: string | undefined): Part[] {
  return pickTravel(out, from, parties, ({ to }) => [
    writePlaceAfter(out, 'from', from),
    writeCarrier(out, carrier, to),
  ]);
}

/** Transports are told apart only where some are loaded and some are not. */
export function transportKinds(loaded: number, empty: number): (UnitKind<'transport'> & { readonly count: number })[] {
  if (loaded === 0 || empty === 0) return [{ unit: 'transport', count: loaded + empty }];
  return [
    { unit: 'transport', state: 'loaded', count: loaded },
    { unit: 'transport', state: 'empty', count: empty },
  ];
}

/** With no place, the order holds everywhere. */
export function offerLosses(out: Out, units: readonly string[], place?: string): Offer[] {
  const choices = units.map((unit) => ({ text: writeKind(out, { unit }), label: unitName(unit) }));
  const types = pickSome(phrase('axis-allies.pick-losses'), choices);
  const title = phrase('axis-allies.tap-losses', { isHere: place !== undefined });
  return units.length > 1 ? [standing(title, [out.verb, types, ...placeParts(out, place)])] : [];
}

export function offerSubmerging(out: Out, place?: string): Offer {
  const choices = (Object.keys(SUBMERGING_WORDS) as Submerging[]).map((choice) => ({
    text: out.keyword(SUBMERGING_WORDS, choice),
    label: phrase(`axis-allies.choice-${choice}`),
  }));
  const title = phrase('axis-allies.tap-submerge', { isHere: place !== undefined });
  return standing(title, [out.verb, pickOne(phrase('axis-allies.pick-when'), choices), ...placeParts(out, place)]);
}

export function placeParts(out: Out, place: string | undefined): Part[] {
  return place === undefined ? [] : [lineOf(writeOptionalPlace(out, place))];
}

/** A blank inside a clause whose words differ by language. `write` gives the clause around a number. */
export function partsAround(blank: Blank, write: (count: number) => Written): Part[] {
  const mark = -1;
  const [before = '', after = ''] = lineOf(write(mark)).split(String(mark));
  return [before.trim(), blank, after.trim()].filter((part) => part !== '');
}
