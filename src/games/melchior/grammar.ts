/** Tells the order from a line's cue words, and fills it from the line's things: docs/games/melchior/orders.md. */

import { phrase } from '../../base/phrase.ts';
import { type Counts, totalOf } from './counts.ts';
import type { Cue } from './keywords.ts';
import type { Order, OrderKind } from './order.ts';
import type { Placed, Sentence } from './sentence.ts';
import type { World } from './world.ts';

const A_PLACE = phrase('orders.a-place');
const A_NATION = phrase('orders.a-seat');
const A_BUILDING = phrase('melchior.a-building');
const UNITS = phrase('melchior.some-units');

/** M6. */
const MOST_JOINED = 2;

interface Form {
  readonly kind: OrderKind;
  /** The cues that a line of this form may have. */
  readonly cues: readonly Cue[];
  readonly fits: (line: Sentence, world: World) => boolean;
  readonly read: (line: Sentence, world: World) => Order;
}

function form(kind: OrderKind, cues: readonly Cue[], read: Form['read'], fits: Form['fits'] = () => true): Form {
  return { kind, cues, read, fits };
}

function has(line: Sentence, kind: 'unit' | 'nation' | 'building'): boolean {
  return line.peek(kind).length > 0;
}

function hasShips(line: Sentence, world: World): boolean {
  return line.peek('unit').some((unit) => world.unit(unit).kind !== 'land');
}

function withNation(kind: 'accept' | 'war' | 'ally' | 'break' | 'transit'): Form['read'] {
  return (line) => ({ kind, nation: line.one('nation', A_NATION) });
}

function withPlace(kind: 'raze' | 'rebuild' | 'restore' | 'pirate' | 'hunt'): Form['read'] {
  return (line) => ({ kind, place: line.one('place', A_PLACE) });
}

function withBuilding(kind: 'build' | 'demolish'): Form['read'] {
  return (line) => ({ kind, building: line.one('building', A_BUILDING), place: line.one('place', A_PLACE) });
}

/** The first form that fits wins. Russian has one verb for several orders: «передать», «восстановить», «нанять». */
const FORMS: readonly Form[] = [
  form('pass', ['pass'], () => ({ kind: 'pass' })),
  form('reinforce', ['reinforce', 'recruit', 'order'], readReinforce, (line) => line.says('reinforce')),
  form(
    'launch',
    ['build', 'recruit', 'move', 'fleet'],
    readLaunch,
    (line, world) => line.says('build', 'recruit') && hasShips(line, world) && line.forceCount() === 0,
  ),
  form('recruit', ['recruit'], readRecruit),
  form('recruit', ['build'], readRecruit, (line) => has(line, 'unit') && line.forceCount() > 0),
  form('launch', ['build'], readLaunch, (line) => has(line, 'unit')),
  form('build', ['build'], withBuilding('build')),
  form(
    'demolish',
    ['demolish', 'raze'],
    withBuilding('demolish'),
    (line) => has(line, 'building') || line.says('demolish'),
  ),
  form('raze', ['raze'], withPlace('raze')),
  form('restore', ['restore', 'order'], withPlace('restore'), (line) => line.says('restore') && line.says('order')),
  form('rebuild', ['restore'], withPlace('rebuild')),
  form(
    'hunt',
    ['hunt', 'attack', 'pirates', 'pirate', 'fleet'],
    withPlace('hunt'),
    (line) => line.says('hunt') || (line.says('attack') && line.says('pirates', 'pirate')),
  ),
  form('pirate', ['pirate', 'fleet'], withPlace('pirate'), (line) => line.says('pirate')),
  form(
    'lend',
    ['lend', 'give', 'transfer'],
    readLend,
    (line) => line.says('lend') || (has(line, 'unit') && has(line, 'nation')),
  ),
  form('transfer', ['transfer', 'give', 'move'], readTransfer, (line) => has(line, 'unit') && line.forceCount() > 0),
  form(
    'sail',
    ['sail', 'move', 'attack', 'transfer', 'fleet'],
    readSail,
    (line, world) => line.forceCount() === 0 && (line.says('sail', 'fleet') || hasShips(line, world)),
  ),
  form(
    'pay',
    ['pay', 'give', 'transfer', 'move', 'grant'],
    readPay,
    (line) =>
      line.says('pay', 'give') || (line.peek('number').length > 0 && line.forceCount() === 0 && has(line, 'nation')),
  ),
  form('move', ['move', 'attack', 'sail', 'transfer'], readMove),
  form('disband', ['disband'], (line) => ({ kind: 'disband', army: line.army() })),
  form('assign', ['assign'], (line) => ({
    kind: 'assign',
    commander: line.one('commander', phrase('melchior.a-commander')),
    army: line.army(),
  })),
  form('accept', ['accept'], withNation('accept')),
  form('raid', ['raid'], (line) => ({ kind: 'raid', army: line.army(), place: line.one('place', A_PLACE) })),
  form('buy', ['buy'], (line) => ({ kind: 'buy', goods: line.counts('good', phrase('melchior.some-goods')) })),
  form('learn', ['learn'], (line) => ({ kind: 'learn', tactic: line.one('tactic', phrase('melchior.a-tactic')) })),
  form('war', ['declare', 'war'], withNation('war'), (line) => line.says('declare') && line.says('war')),
  form('ally', ['conclude', 'alliance'], withNation('ally'), (line) => line.says('alliance')),
  form('break', ['break', 'alliance'], withNation('break'), (line) => line.says('alliance')),
  form('transit', ['grant', 'give', 'transit'], withNation('transit'), (line) => line.says('transit')),
  form('peace', ['conclude', 'peace'], readPeace, (line) => line.says('peace')),
  form('retreat', ['retreat', 'nothing'], readRetreat, (line) => line.says('retreat')),
  form('claim', ['claim', 'nothing'], readClaim, (line) => line.says('claim')),
];

export function formOf(line: Sentence, world: World): Form | undefined {
  const cues = [...line.cues];
  return FORMS.find((each) => cues.every((cue) => each.cues.includes(cue)) && each.fits(line, world));
}

function placesIn(line: Sentence): string[] {
  return [...new Set(line.all('place').map(({ value }) => value))];
}

function readRecruit(line: Sentence): Order {
  const units = line.counts('unit', UNITS);
  const [target, second] = line.forces();
  if (!target || second) return line.lacks(phrase('melchior.one-force'));
  const at = 'army' in target.value ? line.optional('place', A_PLACE) : undefined;
  return { kind: 'recruit', units, into: target.value, at };
}

function readReinforce(line: Sentence): Order {
  return { kind: 'reinforce', army: line.army(), units: line.counts('unit', UNITS) };
}

/** The giver and the taker: by preposition, and failing that by their order in the line. */
function fromAndTo<T>(line: Sentence, ends: readonly Placed<T>[]): [T, T] {
  const [first, second] = ends;
  if (!first || !second || ends.length > 2) return line.lacks(phrase('melchior.two-forces'));
  const isReversed = first.role !== 'from' && (second.role === 'from' || (first.role === 'to' && second.role !== 'to'));
  return isReversed ? [second.value, first.value] : [first.value, second.value];
}

function readTransfer(line: Sentence): Order {
  const [from, to] = fromAndTo(line, line.forces());
  return { kind: 'transfer', units: line.counts('unit', UNITS), from, to };
}

function readLend(line: Sentence): Order {
  const [army, theirArmy] = fromAndTo(line, line.armies());
  return { kind: 'lend', units: line.counts('unit', UNITS), army, nation: line.one('nation', A_NATION), theirArmy };
}

function readLaunch(line: Sentence, world: World): Order {
  const units = line.counts('unit', UNITS);
  const places = line.all('place').map(({ value }) => value);
  const city = places.find((place) => !world.isSea(place)) ?? places[0] ?? line.lacks(phrase('melchior.a-city'));
  const [zone, extra] = places.toSpliced(places.indexOf(city), 1);
  const hasMerchants = totalOf(world.unitsOfKind(units, 'merchant')) > 0;
  if (hasMerchants && zone === undefined) line.lacks(phrase('melchior.a-merchant-zone'));
  if (extra !== undefined || (zone !== undefined && !hasMerchants)) line.refuse(phrase('melchior.ships-start-in-port'));
  return { kind: 'launch', units, city, zone };
}

/** "to Normandy via Picardy": a place passed through goes before the destination that it follows. */
function routeIn(line: Sentence, world: World): { from?: string; route: string[] } {
  const places = line.all('place');
  const start = places.find(({ role }) => role === 'from');
  const route: string[] = [];
  let goal: string | undefined;
  let isPassing = false;
  for (const { value, role, isNext } of places.filter((place) => place !== start)) {
    const fallsShort = goal !== undefined && !world.adjoins(route.at(-1) ?? goal, goal);
    isPassing = role === 'via' ? !isNext || isPassing : isPassing && role === 'none' && (!isNext || fallsShort);
    if (!isPassing && goal !== undefined) route.push(goal);
    if (isPassing) route.push(value);
    else goal = value;
  }
  if (goal === undefined) line.lacks(phrase('melchior.a-destination'));
  return { from: start?.value, route: [...route, goal] };
}

function readMove(line: Sentence, world: World): Order {
  if (line.partsArmies()) line.refuse(phrase('melchior.two-orders'));
  const armies = [...new Set(line.armies().map(({ value }) => value))];
  if (armies.length === 0) line.lacks(phrase('melchior.an-army'));
  if (armies.length > MOST_JOINED) line.refuse(phrase('melchior.too-many-armies'));
  return { kind: 'move', armies, ...routeIn(line, world) };
}

function readSail(line: Sentence, world: World): Order {
  const ships: Counts | undefined = has(line, 'unit') ? line.counts('unit', UNITS) : undefined;
  const { from, route } = routeIn(line, world);
  if (from !== undefined) return { kind: 'sail', ships, from, route };
  if (route.length < 2) line.lacks(phrase('melchior.a-start'));
  return { kind: 'sail', ships, from: route[0] as string, route: route.slice(1) };
}

function readPay(line: Sentence): Order {
  return { kind: 'pay', amount: line.money(), nation: line.one('nation', A_NATION) };
}

/** An AI state shares its name with its province, so only the first such name is the other party. */
function readPeace(line: Sentence): Order {
  return { kind: 'peace', nation: line.first('nation', A_NATION), ceding: placesIn(line) };
}

function readRetreat(line: Sentence): Order {
  return { kind: 'retreat', army: line.army(), place: line.says('nothing') ? undefined : line.one('place', A_PLACE) };
}

function readClaim(line: Sentence): Order {
  const provinces = line.says('nothing') ? [] : placesIn(line);
  if (provinces.length === 0 && !line.says('nothing')) line.lacks(A_PLACE);
  return { kind: 'claim', provinces };
}
