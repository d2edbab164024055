/** Puts a player's words for this game's own verbs into the order language. */

import { distinct, placeName, refuse, sum } from '../../../kit/index.ts';
import { type Above, has, isBlank, type Term } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order, Sortie } from '../rules/order.ts';
import { type Power, TARGETS } from '../world/pieces.ts';
import { basesOf, mostAloft } from './sortie.ts';
import { declarations } from './war-phrasing.ts';

export function reword(now: Situation, seat: Power, terms: readonly Term[], above: Above<Order>): string[] | undefined {
  const named = terms.find(({ verb }) => verb);
  const rest = terms.filter((term) => term !== named && !isBlank(term, seat));
  if (named?.verb === 'scramble' || named?.verb === 'intercept') return sorties(named.verb, now, seat, rest);
  if (named?.verb === 'declare') return declarations(now, seat, terms, named);
  if (named?.verb === 'repair') return repairs(now, seat, rest);
  return named?.verb === 'retreat' && named === terms[0] ? retreat(terms, above) : undefined;
}

/** "No scramble", "scramble everything into sz110", "intercept with 2 fighters". */
function sorties(verb: Sortie['verb'], now: Situation, seat: Power, terms: readonly Term[]): string[] | undefined {
  const { world } = now;
  const isKnown = (term: Term): boolean =>
    term.places.length > 0 ||
    term.number !== undefined ||
    isFlier(verb, term) ||
    term.deed === 'move' ||
    term.deed === 'reinforce' ||
    has(term, 'no', 'all', 'always', 'air', 'from', 'to', 'in', 'with', 'and');
  const counts = terms.flatMap(({ number }) => number ?? []);
  // "All 3 fighters" are three, but "all fighters and 1 tac" are more than one.
  const isCount = (term: Term | undefined): boolean => term?.number !== undefined;
  if (counts.length > 0 && terms.some((term, at) => has(term, 'all') && !isCount(terms[at + 1]))) return undefined;
  const isNone = terms.some((term) => has(term, 'no'));
  const isAll = counts.length === 0 && terms.some((term) => has(term, 'all', 'always'));
  if (!terms.every(isKnown) || [isNone, isAll, counts.length > 0].filter(Boolean).length !== 1) return undefined;

  const places = terms.flatMap((term) => term.places);
  const zones = places.filter((id) => world.isSea(id));
  const named = terms.filter((term) => term.places.some((id) => !world.isSea(id)));
  const own = basesOf(
    verb,
    now,
    seat,
    zones.length > 0
      ? zones.flatMap((id) => world.territoriesBy(id))
      : now.spacesWhere(({ facilities }) => facilities.length > 0),
  );
  const bases = named.length > 0 ? named.map((term) => baseNamed(term, own)) : distinct(own);
  if (counts.length > Math.max(1, terms.filter(({ unit }) => unit).length)) return undefined;
  if (zones.length > (verb === 'scramble' ? 1 : 0)) return undefined;
  if (bases.length === 0 && isNone && zones.length === 0) return [`clear ${verb}`];
  if (bases.length === 0) refuse('aa1940.no-base', {});
  if (counts.length > 0 && bases.length > 1) refuse('axis-allies.which-source', { places: bases.map(placeName) });

  return bases.flatMap((base) => {
    if (!isNone) checkFightersFirst(terms, now.forceOf(seat, base).fighter ?? 0, isAll);
    const count = isAll ? mostAloft(verb, now, seat, base) : sum(counts);
    const order = `${verb} ${count} from ${base}`;
    if (zones.length > 0) return [`${order} to ${zones[0]}`];
    // An earlier order for one zone would beat this one (S3).
    const hasEarlier = verb === 'scramble' && isNone && now.position.standing[seat] !== undefined;
    return [order, ...(hasEarlier ? world.zonesBy(base).map((zone) => `${order} to ${zone}`) : [])];
  });
}

function isFlier(verb: Sortie['verb'], { unit }: Term): boolean {
  return unit === 'fighter' || (verb === 'scramble' && unit === 'tactical-bomber');
}

function baseNamed({ places, typed }: Term, own: readonly string[]): string {
  const [base, ...others] = places.length === 1 ? places : places.filter((id) => own.includes(id));
  return base !== undefined && others.length === 0
    ? base
    : refuse('orders.ambiguous', { word: typed, meanings: places.map(placeName) });
}

/** S3: no order can send a tactical bomber up while a fighter stays. */
function checkFightersFirst(terms: readonly Term[], fighters: number, isAll: boolean): void {
  if (!terms.some(({ unit }) => unit === 'tactical-bomber')) return;
  const at = terms.findIndex(({ unit }) => unit === 'fighter');
  const asked = at < 0 ? 0 : (terms[at - 1]?.number ?? (isAll ? fighters : 0));
  if (asked !== fighters) refuse('aa1940.fighters-first', {});
}

/** "Repair the Berlin factory fully", "Germans repair damage of 3x factory_major". */
function repairs(now: Situation, seat: Power, terms: readonly Term[]): string[] | undefined {
  const said = terms.filter((term) => !has(term, 'damage', 'in', 'times'));
  const [places, targets] = [said.flatMap((term) => term.places), said.flatMap(({ facility }) => facility ?? [])];
  const [amount, ...more] = said.filter((term) => term.places.length === 0 && !term.facility);
  if (!amount || more.length > 0 || (amount.number === undefined && !has(amount, 'all'))) return undefined;
  if (said.length - targets.length > 2 || distinct(targets).length > 1) return undefined;
  const damaged = now
    .spacesWhere(({ owner, damage }) => owner === seat && damage)
    .filter((place) => places.length === 0 || places.includes(place))
    .flatMap((place) => TARGETS.map((target) => ({ place, target, damage: now.damageOf(place, target) })))
    .filter(({ target, damage }) => damage > 0 && (targets.length === 0 || targets.includes(target)));
  if (damaged.length === 0 || (damaged.length > 1 && amount.number !== undefined)) return undefined;
  return damaged.map(({ place, target, damage }) => `repair ${amount.number ?? damage} ${target} in ${place}`);
}

/** "Retreat after 2 rounds", below the attack that it goes with. */
function retreat([, ...terms]: readonly Term[], above: Above<Order>): string[] | undefined {
  const last = above().at(-1);
  if (last?.verb !== 'move' || terms.some((term, at) => term.places.length > 0 && !has(terms[at - 1], 'to')))
    return undefined;
  return [`retreat from ${last.to} ${terms.map(({ typed }) => typed).join(' ')}`];
}
