/** Each verb's order, from the terms of its line. */

import { phrase } from '../../../base/phrase.ts';
import type { Standpoint } from '../checks/objection.ts';
import { placeName } from '../mentions.ts';
import { type Order, VOTES, type Vote } from '../order.ts';
import { IMPROVEMENTS, type Motion, type Position, type Unit, type Units } from '../position.ts';
import { armyAt } from '../realm.ts';
import type { Term, Terms } from './terms.ts';
import type { Verb } from './vocabulary.ts';

const SUBJECTS = ['commander', 'levy', 'governor', 'ruler', 'freedom'] as const;

const isPlace = (term: Term): boolean => term.kind === 'place';
const isCount = (term: Term): boolean => term.kind === 'number';
const isKorean = (term: Term): boolean => /[가-힣]/.test(term.typed);

export function readOrder(at: Standpoint, verb: Verb, terms: Terms): Order {
  const order = orderOf(at, verb, terms);
  terms.expectNoMore();
  return order;
}

function orderOf(at: Standpoint, verb: Verb, terms: Terms): Order {
  switch (verb) {
    case 'pass':
      return { type: 'pass' };
    case 'propose':
      return { type: 'propose', motion: motion(at, terms) };
    case 'create':
      theGuard(terms);
      return { type: 'create' };
    case 'pay':
      return { type: 'pay', amount: Number(terms.take(isCount)?.id ?? lackNumber(terms)), family: family(terms) };
    case 'annex':
      return { type: 'annex', place: place(terms) };
    case 'sphere':
      terms.takeKeyword('sphere');
      return { type: 'sphere', place: place(terms) };
    case 'vote':
      return {
        type: 'vote',
        vote: vote(terms),
        motions: numbers(terms),
      };
    case 'abstain':
      return { type: 'vote', vote: 'abstain', motions: numbers(terms) };
    case 'veto':
      return { type: 'veto', motions: numbers(terms) };
    case 'bid':
      // In "bid 3 for 2 units" the 2 is no bid.
      return { type: 'bid', amounts: numbers(terms, (term) => isCount(term) && term.role === 'none') };
    default:
      return action(at.position, verb, terms);
  }
}

function action(
  position: Position,
  verb: 'disband' | 'recall' | 'assign' | 'build' | 'hold' | 'fleet' | 'move',
  terms: Terms,
): Order {
  switch (verb) {
    case 'disband':
      return disbanding(position, terms);
    case 'recall':
      theGuard(terms);
      return terms.all.length === 0 ? { type: 'recall' } : { type: 'recall', army: army(position, terms) };
    case 'assign':
      if (terms.all.some((term) => term.role === 'from')) terms.refuse(phrase('great-powers.assign-from'));
      return {
        type: 'assign',
        units: units(terms) ?? terms.lack(phrase('great-powers.some-units')),
        army: army(position, terms),
      };
    case 'build': {
      const improvement = terms.takeKeyword(...IMPROVEMENTS) ?? terms.lack(phrase('great-powers.an-improvement'));
      return { type: 'build', improvement, place: place(terms) };
    }
    case 'hold':
      if (!terms.takeKeyword('games')) terms.lack(phrase('great-powers.the-word-games'));
      return { type: 'games', place: place(terms) };
    case 'fleet': {
      const sea =
        terms.take((term) => isPlace(term) && term.role !== 'from') ?? terms.lack(phrase('great-powers.a-sea'));
      return { type: 'fleet', squadrons: Number(terms.take(isCount)?.id ?? 1), place: sea.id };
    }
    case 'move':
      return move(position, terms);
  }
}

function motion({ world, position, family: by }: Standpoint, terms: Terms): Motion {
  terms.takeKeyword('enact');
  const subject = raisesArmy(position, terms) ? undefined : terms.takeKeyword(...SUBJECTS);
  const type = subject ?? terms.takeKeyword('army');
  switch (type) {
    case 'army':
      terms.takeKeyword('commander');
      return { by, type, place: place(terms), family: family(terms) };
    case 'commander':
      return { by, type, army: army(position, terms), family: family(terms) };
    case 'levy':
      terms.take((term) => term.id === 'militia');
      return { by, type, places: [place(terms), ...terms.takeAll(isPlace).map((term) => term.id)] };
    case 'governor':
      return { by, type, place: place(terms), family: family(terms) };
    case 'ruler':
      return { by, type, family: family(terms) };
    case 'freedom': {
      const direction = terms.takeKeyword('up', 'down') ?? terms.lack(phrase('great-powers.a-direction'));
      const step = world.tables.freedomStep;
      terms.take((term) => isCount(term) && Number(term.id) === step);
      return { by, type, change: direction === 'up' ? step : -step };
    }
    default:
      return terms.lack(phrase('great-powers.a-motion'));
  }
}

/** "army in Latium under commander Fabii" is a new army, unless one stands there. */
function raisesArmy(position: Position, terms: Terms): boolean {
  const [first, second] = terms.all;
  return first?.id === 'army' && first.role === 'none' && second?.kind === 'place' && !armyAt(position, second.id);
}

function place(terms: Terms): string {
  return terms.take(isPlace)?.id ?? terms.lack(phrase('great-powers.a-province'));
}

function family(terms: Terms): string {
  return (
    terms.take((term) => term.kind === 'family' && term.role !== 'from')?.id ??
    terms.lack(phrase('great-powers.a-family'))
  );
}

function lackNumber(terms: Terms): never {
  return terms.lack(phrase('great-powers.a-number'));
}

function vote(terms: Terms): Vote {
  const isVoteFor = terms.all[0]?.role === 'for';
  return terms.takeKeyword(...VOTES) ?? (isVoteFor ? 'yes' : terms.lack(phrase('great-powers.a-vote')));
}

function numbers(terms: Terms, fits = isCount): number[] {
  const found = terms.takeAll(fits).map((term) => Number(term.id));
  return found.length > 0 ? found : lackNumber(terms);
}

function theGuard(terms: Terms): void {
  terms.take((term) => isCount(term) && term.id === '1');
  if (!terms.take((term) => term.kind === 'unit' && term.id === 'guard'))
    terms.lack(phrase('great-powers.the-word-guard'));
}

/** A count comes before its unit, or after it in Korean. A missing count is 1. */
function units(terms: Terms): Units | undefined {
  const line = terms.all;
  const first = line.find((term) => isCount(term) || term.kind === 'unit');
  if (!first) return undefined;
  const countSide = first.kind === 'unit' && isKorean(first) ? 1 : -1;
  const found: Units = {};
  for (const [index, term] of line.entries()) {
    if (term.kind !== 'unit') continue;
    const count = terms.take((each) => each === line[index + countSide] && isCount(each));
    const unit = term.id as Unit;
    found[unit] = (found[unit] ?? 0) + Number(count?.id ?? 1);
  }
  return terms.takeAll((term) => term.kind === 'unit').length > 0 ? found : undefined;
}

/** By its id, or by the province in which it stands. */
function army(position: Position, terms: Terms): string {
  terms.takeKeyword('army');
  const byId = terms.take((term) => term.kind === 'army');
  if (byId) return byId.id;
  return armyIn(position, terms, terms.take(isPlace)?.id ?? terms.lack(phrase('great-powers.an-army')));
}

function armyIn(position: Position, terms: Terms, province: string): string {
  return armyAt(position, province) ?? terms.refuse(phrase('great-powers.no-army-in', { place: placeName(province) }));
}

/** Losing an army by a slip would be costly, so "disband from rome-1" and "disband units in Latium" are refused. */
function disbanding(position: Position, terms: Terms): Order {
  const named = units(terms);
  if (named) return { type: 'disband', army: army(position, terms), units: named };
  const saysArmy = terms.all.some((term) => term.kind === 'keyword' && term.id === 'army');
  const isPartial = terms.all.some((term) => term.role !== 'none' && !(saysArmy && isPlace(term)));
  if (isPartial) terms.lack(phrase('great-powers.some-units'));
  return { type: 'disband', army: army(position, terms) };
}

function move(position: Position, terms: Terms): Order {
  const named = movingArmy(position, terms);
  const stops = terms.takeAll(isPlace);
  const [first] = stops;
  const opensOnStart = first?.role === 'none' && stops.length > 1;
  const start = stops.find((stop) => stop.role === 'from') ?? (opensOnStart ? first : undefined);
  const id = named ?? armyIn(position, terms, start?.id ?? terms.lack(phrase('great-powers.an-army')));
  const steps = stops.filter((stop) => stop !== start);

  // "to Corsica via Tyrrhenian Sea" names the end first.
  const [lead, ...rest] = steps;
  const ordered = lead?.role === 'to' && rest.every((stop) => stop.role === 'via') ? [...rest, lead] : steps;
  const end = ordered.at(-1);
  if (!end || end.role === 'via' || end.role === 'from') terms.lack(phrase('great-powers.a-destination'));
  // An army that doesn't exist has no province; `check` says so before it looks at the route.
  const origin = start?.id ?? position.armies[id]?.at ?? end.id;
  return { type: 'move', army: id, route: [origin, ...ordered.map((stop) => stop.id)] };
}

/** "rome-1" or "army in Latium". With neither, the route's start says which army moves. */
function movingArmy(position: Position, terms: Terms): string | undefined {
  const [first, second, third] = terms.all;
  const saysArmy = terms.takeKeyword('army') !== undefined && first?.kind === 'keyword';
  const byId = terms.take((term) => term.kind === 'army');
  if (byId || !saysArmy || second?.kind !== 'place' || second.role !== 'to') return byId?.id;
  // "army in Latium Latium -> Samnium" names the start twice.
  terms.takeAll((term) => term === second || (term === third && term.id === second.id));
  return armyIn(position, terms, second.id);
}
