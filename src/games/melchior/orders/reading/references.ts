/** Puts the army, place or person that a line means in place of the words that point to it. */

import { distinct, endOf, phrase, placeName, refuse, refuseWith } from '../../../../kit/index.ts';
import { personName } from '../../position/position.ts';
import type { Order } from '../../rules/order.ts';
import type { Camp } from './camp.ts';
import type { Cue, Sentence } from './cursor.ts';
import { idOf, numberOf } from './figures.ts';
import { isStart } from './routes.ts';
import type { Term } from './terms.ts';
import { canBe, isLink, type Meaning, meaningOf } from './tokens.ts';

type Said = Sentence & { readonly camp: Camp };
type Step = (term: Term, index: number, said: Said) => Term | readonly Term[];

export function resolved(sentence: Said): Said {
  const steps: readonly Step[] = [byTitle, byPronoun, byNumberAlone, byCommander, byNoNumber];
  let said = sentence;
  for (const step of steps) said = { ...said, terms: said.terms.flatMap((term, at) => step(term, at, said)) };
  return said;
}

/** Whether the line gives an army its commander, and doesn't only name it by him. */
export function appoints({ terms, cues }: Sentence): boolean {
  if (cues.includes('assign')) return true;
  const [army, ...others] = terms.filter((term) => !canBe(term, 'commander'));
  const isPlaced = cues.includes('leader') || army?.role === 'to';
  const isOtherOrder = cues.some((cue) => !APPOINTING.includes(cue));
  return army?.is === 'army' && others.length === 0 && terms.length > 1 && isPlaced && !isOtherOrder;
}

export const APPOINTING: readonly Cue[] = ['leader', 'put', 'move', 'give', 'transfer', 'accept'];

export function asArmy(term: Term, slot: number): Term {
  const number = { typed: String(slot), meanings: [{ kind: 'ordinal', id: String(slot) } as const] };
  return { ...term, is: 'army', meanings: [], number, which: undefined };
}

function asName(term: Term, ...meanings: readonly Meaning[]): Term {
  return { ...term, is: 'name', meanings };
}

function listed(terms: readonly Term[]): Term[] {
  return terms.map((term, index) => (index === 0 ? term : { ...term, joint: 'and' }));
}

/** «Правитель», «столица», «все гарнизоны», and «город» for that of the province just named. */
function byTitle(term: Term, index: number, { camp, terms, world }: Said): Term | Term[] {
  const { situation, seat, ruler } = camp;
  const place = (id: string | undefined): Term => (id ? asName(term, { kind: 'place', id }) : term);
  if (isLink(term, 'ruler') && ruler) return asName(term, { kind: 'commander', id: ruler });
  if (isLink(term, 'capital')) return place(situation.nation(seat).capital);
  if (term.which === 'all' && (isLink(term, 'garrison') || isLink(term, 'city'))) {
    const cities = situation.homePlaces(seat).filter((id) => world.isCity(id));
    return listed(cities.map((id) => ({ ...place(id), is: term.is === 'garrison' ? 'garrison' : 'name' })));
  }
  if (!isLink(term, 'city')) return term;
  const last = camp.above.findLast((order) => order.verb === 'move');
  const named = terms.slice(0, index).findLast((each) => canBe(each, 'place'));
  const isSequel = terms.some((each) => isLink(each, 'victory')) && last !== undefined;
  const province = meaningOf(named, 'place') ?? (isSequel ? endOf(last.route) : undefined);
  return place(province && world.cityOf(province));
}

/** «Объявляю войну Бургундии и атакую её», «…и нанять в неё 2 СВ»: what the order just above was about. */
function byPronoun(term: Term, _: number, { camp, world, cues }: Said): Term {
  const last = camp.above.at(-1);
  const site = isLink(term, 'there') && !cues.includes('hold') && last && siteOf(last);
  if (site) return { ...asName(term, { kind: 'place', id: site }), role: 'to' };
  if (!isLink(term, 'it') || !last) return term;
  const [army, other] = armiesIn(last);
  if (army !== undefined) return other === undefined ? asArmy(term, army) : term;
  if (!('nation' in last)) return term;
  const land: Meaning[] = world.provinces.includes(last.nation) ? [{ kind: 'place', id: last.nation }] : [];
  return asName(term, { kind: 'nation', id: last.nation }, ...land);
}

function siteOf(order: Order): string | undefined {
  if ('route' in order) return endOf(order.route);
  return 'place' in order ? order.place : undefined;
}

function armiesIn(order: Order): readonly number[] {
  if (order.verb === 'move') return order.armies;
  if (order.verb === 'recruit') return 'army' in order.into ? [order.into.army] : [];
  return 'army' in order && order.verb !== 'lend' ? [order.army] : [];
}

/** «Первую армию в Анжу, вторую в Овернь». */
function byNumberAlone(term: Term, index: number, { camp, terms }: Said): Term {
  const last = camp.above.at(-1);
  const followsArmy = last?.verb === 'move' || last?.verb === 'hold';
  const isSubject = index === 0 && term.role === 'none' && terms.slice(1).every((each) => canBe(each, 'place'));
  const numbers = canBe(term, 'ordinal') ? !/^I$/.test(term.typed) : followsArmy && canBe(term, 'number');
  return term.is === 'number' && isSubject && numbers ? asArmy(term, numberOf(term)) : term;
}

/** «Армия Филиппа», «Барр ведёт свою армию»: the two words are one army. */
function byCommander(term: Term, index: number, said: Said): Term | Term[] {
  const { terms, camp } = said;
  if (term.is !== 'army' && !canBe(term, 'commander')) return term;
  const pairedWith = (at: number): number | undefined => [at - 1, at + 1].find((other) => arePaired(said, at, other));
  const commanderAt = terms.findIndex((each, at) => canBe(each, 'commander') && pairedWith(at) === index);
  const commander = terms[commanderAt];
  if (commander) {
    const army = asArmy(term, armyOf(camp, commander, term));
    return commanderAt < index ? { ...army, role: commander.role, joint: commander.joint } : army;
  }
  if (!canBe(term, 'commander')) return term;
  if (pairedWith(index) !== undefined) return [];
  return appoints(said) ? term : asArmy(term, armyOf(camp, term));
}

function arePaired(said: Said, commander: number, army: number): boolean {
  const { terms } = said;
  const later = terms[Math.max(commander, army)];
  if (terms[army]?.is !== 'army' || later?.joint === 'and' || !['none', 'with'].includes(later?.role ?? ''))
    return false;
  // In «Назначить Барра в армию Филиппа» only the second names an army.
  const namesAnother =
    army < commander && !terms[army].number && terms.filter((each) => canBe(each, 'commander')).length > 1;
  return namesAnother || !appoints(said);
}

function armyOf(camp: Camp, commander: Term, army?: Term): number {
  const id = idOf(commander, 'commander');
  const person = personName(id, camp.situation.commander(id));
  const slot = camp.armyLedBy(id) ?? refuse('melchior.leads-none', { person });
  const isOther = army?.number ? numberOf(army.number) !== slot : army?.which === 'new';
  return isOther ? refuse('melchior.leads-other', { person, army: slot }) : slot;
}

/** «Обе армии», «новая армия», «армия из Анжу», or the only army that there is. */
function byNoNumber(term: Term, _: number, said: Said): Term | Term[] {
  const { cues, terms } = said;
  if (term.is !== 'army' || term.number || cues.includes('transit')) return term;
  const isObject = term.role === 'none' && !term.which && !/ии$/.test(term.typed);
  const isMade = isObject && (cues.includes('raise') || (cues.includes('recruit') && terms[0] === term));
  if (term.which === 'new' || isMade) return { ...asArmy(term, newArmy(said)), which: 'new' };
  return standingArmies(term, said);
}

function standingArmies(term: Term, said: Said): Term | Term[] {
  const { camp, cues, terms } = said;
  const places = terms.filter((each) => each.is === 'name' && canBe(each, 'place'));
  const where = whereItStands(places, said);
  const slots = where === undefined ? camp.slots : camp.armiesAt(where);
  const meansAll = term.which === 'all' ? slots.length > 0 : term.which === 'both' && slots.length === 2;
  if (meansAll) return listed(slots.map((slot) => asArmy(term, slot)));
  // «Армии стоят на месте» needs no more said.
  if (cues.includes('hold') && where === undefined && term.which !== 'both') return term;
  const [slot, other] = slots;
  if (slot === undefined && where) refuse('melchior.no-army-there', { place: placeName(where) });
  if (slot === undefined || term.which === 'rest') return term;
  return other === undefined && !term.which ? asArmy(term, slot) : refuse('melchior.which-army', { armies: slots });
}

/** The place that tells an army: where its route starts, or where it recruits or stays. */
function whereItStands(places: readonly Term[], { cues, camp, terms }: Said): string | undefined {
  const [first, second] = places;
  const isSite = cues.some((cue) => ['hold', 'recruit', 'reinforce'].includes(cue)) && !cues.includes('move');
  const opensRoute = first && second && ['none', 'at'].includes(first.role) && !cues.includes('attack');
  const isManned = opensRoute && camp.armiesAt(idOf(first, 'place')).length > 0;
  const start = terms.some((each) => each.is === 'garrison') ? undefined : places.find(isStart);
  return meaningOf(start ?? (isSite || isManned ? first : undefined), 'place');
}

/** The army that a line above raised in the same place, or else the next free slot. */
function newArmy({ camp, terms, cues }: Said): number {
  const raises = terms.some((each) => canBe(each, 'unit')) || cues.includes('raise');
  const places = distinct(terms.flatMap((each) => (raises && meaningOf(each, 'place')) || []));
  const [slot, other] = camp.raised.filter((each) => places.every((place) => place === camp.armies().get(each)));
  if (slot !== undefined) return other === undefined ? slot : refuse('melchior.which-army', { armies: camp.raised });
  if (!raises) refuseWith(phrase('melchior.lacks', { wanted: phrase('melchior.an-army') }));
  return camp.freeSlot ?? refuse('melchior.no-free-slot', { limit: camp.situation.nation(camp.seat).armyLimit });
}
