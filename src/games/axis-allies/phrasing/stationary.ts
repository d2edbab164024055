/** Puts purchases, placements and troops that stay into the order language. */

import { lineOf, only, refuse } from '../../../kit/index.ts';
import type { UnitRequest } from '../orders/units.ts';
import type { Clause } from './clause.ts';
import type { Dialect } from './dialect.ts';
import { holds, requestsOf } from './holdings.ts';
import { refuseAmbiguous, type Setting } from './journeys.ts';
import { shares } from './legs.ts';
import { isSpot, isTroops } from './spots.ts';
import { listOf } from './travel.ts';
import { type Troops, unclear } from './troops.ts';
import type { Term } from './words.ts';

/** `buy` or `place`. */
export function purchaseLines({ clause, dialect, above }: Setting): string[] {
  const { situation, seat, kinds } = dialect;
  return sitesOf(clause, dialect).map(({ troops, site }) => {
    const place = site && onlyPlace(site, (id) => situation.at(id).owner === seat);
    if (troops.but.length > 0) unclear();
    if (clause.deed === 'buy' || place === undefined || troops.wanted.length > 0)
      return lineOf([clause.deed, listOf(countsOf(troops)), place && ['in', place]]);
    const unplaced = dialect.unplaced(above());
    const fitting = only(
      unplaced,
      Object.keys(unplaced).filter((unit) => kinds.sea.includes(unit) === situation.world.isSea(place)),
    );
    const list = Object.entries(fitting).map(([unit, count = 0]) => ({ unit, count }));
    return list.length > 0 ? `place ${listOf(list)} in ${place}` : unclear();
  });
}

function countsOf({ wanted }: Troops): UnitRequest[] {
  if (wanted.length === 0) unclear();
  return wanted.map(({ unit, count, state, typed }) =>
    unit === undefined || count === 'all'
      ? refuse('axis-allies.how-many', { word: typed })
      : { unit, state, count: count === 'unsaid' ? 1 : count },
  );
}

/** "The rest stay" reserves nothing, since it is whatever no other line moves. */
export function garrisonLines({ clause, dialect, above }: Setting): string[] {
  if (!clause.parts.some(isTroops)) {
    const isHeld = ({ places }: Term): boolean => places.some((id) => dialect.situation.at(id).units[dialect.seat]);
    const spots = clause.parts.filter(isSpot);
    return clause.deed === 'stay' && spots.length > 0 && spots.every(({ term }) => isHeld(term)) ? [] : unclear();
  }
  const isCounted = ({ wanted }: Troops): boolean => wanted.some(({ count }) => typeof count === 'number');
  const isEach = clause.isEach || !clause.parts.filter(isTroops).some(isCounted);
  return sitesOf({ ...clause, isEach }, dialect).flatMap(({ troops, site }) => {
    if (troops.but.length > 0) unclear();
    if (troops.isRest || (!site && !isCounted(troops))) return [];
    // "1 inf stays" speaks of the place that the line above leaves.
    const place = site ? onlyPlace(site, (id) => holds(id, troops, dialect)) : (above().at(-1)?.from ?? unclear());
    return [
      `garrison ${listOf(troops.wanted.length > 0 ? requestsOf(troops.wanted, place, dialect) : 'all')} in ${place}`,
    ];
  });
}

/** Each of the troops with each of its places. The writer's own name as a title is a place only for want of another. */
function sitesOf({ parts, deed, isEach }: Clause, { seat }: Dialect): { troops: Troops; site?: Term }[] {
  const spots = parts.filter(isSpot);
  const isStaying = deed === 'stay' || deed === 'keep';
  if (spots.some(({ role }) => role === 'via' || (role === 'from' && !isStaying))) unclear();
  const titles = spots.filter(
    ({ isLabel, term }) => isLabel && term.power === seat && (deed === 'buy' || spots.length > 1),
  );
  const named = parts
    .filter((part) => !isSpot(part) || !titles.includes(part))
    .map((part) => (isSpot(part) ? { ...part, role: undefined } : part));
  const sites = shares(named, undefined);
  return parts.filter(isTroops).flatMap((troops) => {
    const own = sites.get(troops) ?? [undefined];
    return own.length > 1 && !isEach ? unclear() : own.map((site) => ({ troops, site }));
  });
}

export function onlyPlace(term: Term, isLikely: (id: string) => boolean): string {
  const likely = term.places.length === 1 ? term.places : term.places.filter(isLikely);
  return likely.length === 1 ? (likely[0] as string) : refuseAmbiguous(term, likely.length > 0 ? likely : term.places);
}
