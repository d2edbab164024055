/** Puts purchases, placements and troops that stay into the order language. */

import { isKorean, lineOf, refuse } from '../../../kit/index.ts';
import type { UnitRequest } from '../orders/units.ts';
import type { Clause } from './clause.ts';
import type { Above, Dialect } from './dialect.ts';
import { holds, requestsOf } from './holdings.ts';
import { refuseAmbiguous, type Setting } from './journeys.ts';
import { shares } from './legs.ts';
import { isSpot, isTroops, type Spot } from './spots.ts';
import { listOf } from './travel.ts';
import { type Troops, unclear } from './troops.ts';
import { has, isBlank, keyOf, type Term } from './words.ts';

/** `buy` or `place`. */
export function purchaseLines({ clause, dialect, above }: Setting): string[] {
  const { situation, seat } = dialect;
  return sitesOf(clause, dialect).map(({ troops, site }) => {
    const place = site && onlyPlace(site, (id) => situation.at(id).owner === seat);
    if (troops.but.length > 0) unclear();
    if (clause.deed === 'buy' || place === undefined || troops.wanted.length > 0)
      return lineOf([clause.deed, listOf(countsOf(troops)), place && ['in', place]]);
    return `place ${listOf(unplacedFor(place, dialect, above))} in ${place}`;
  });
}

/** "Everything" is what was bought for the place's element, and is still in hand. */
function unplacedFor(place: string, { situation, kinds, unplaced }: Dialect, above: Above): UnitRequest[] {
  const inHand = Object.entries(unplaced(above(), place)).map(([unit, count = 0]) => ({ unit, count }));
  const fitting = inHand.filter(
    ({ unit, count }) => count > 0 && kinds.sea.includes(unit) === situation.world.isSea(place),
  );
  return fitting.length > 0 ? fitting : unclear();
}

function countsOf({ wanted }: Troops): UnitRequest[] {
  if (wanted.length === 0) unclear();
  return wanted.map(({ unit, count, state, typed }) =>
    unit === undefined || count === 'all'
      ? refuse('axis-allies.how-many', { word: typed })
      : { unit, state, count: count === 'unsaid' ? 1 : count },
  );
}

/** "Kiel holds" asks for nothing, and may be only news, so it is no turn by itself. */
export function saysPlacesHold(line: readonly Term[], { situation, seat }: Dialect): boolean {
  const terms = line.filter((term) => !isBlank(term, seat) && !has(term, 'and', 'in'));
  const isHeld = ({ places }: Term): boolean => places.some((id) => situation.at(id).units[seat]);
  const verb = terms.at(-1);
  const holdsStill = verb?.deed === 'stay' || (verb?.deed === 'keep' && /^(?:hold|stand)/.test(keyOf(verb)));
  return holdsStill && terms.length > 1 && terms.slice(0, -1).every(isHeld);
}

/** "The rest stay" reserves nothing, since it is whatever no other line moves. */
export function garrisonLines({ clause, dialect, above }: Setting): string[] {
  if (!clause.parts.some(isTroops)) unclear();
  const isCounted = ({ wanted }: Troops): boolean => wanted.some(({ count }) => typeof count === 'number');
  const isEach = clause.isEach || !clause.parts.filter(isTroops).some(isCounted);
  return sitesOf({ ...clause, isEach }, dialect).flatMap(({ troops, site }) => {
    if (troops.but.length > 0) unclear();
    if (troops.isRest) return [];
    const left = site ? undefined : above().at(-1)?.from;
    const isAnywhere = !site && !(left && troops.wanted.length > 0 && holds(left, troops, dialect));
    // "The fleet stays" is only so much talk; but "tanks stay" may be meant to narrow an "all".
    if (isAnywhere && troops.wanted.every(({ group }) => group === 'sea')) return [];
    // "1 inf stays" speaks of the place that the line above leaves.
    const place = site ? onlyPlace(site, (id) => holds(id, troops, dialect)) : (left ?? unclear());
    return [
      `garrison ${listOf(troops.wanted.length > 0 ? requestsOf(troops.wanted, place, dialect) : 'all')} in ${place}`,
    ];
  });
}

/** Each of the troops with each of its places. The writer's own name as a title is a place only for want of another. */
function sitesOf({ parts, deed, isEach }: Clause, { seat }: Dialect): { troops: Troops; site?: Term }[] {
  const spots = parts.filter(isSpot);
  // "Keep the tanks out of Holland"
  const maySayFrom = ({ term }: Spot): boolean => deed === 'stay' || (deed === 'keep' && isKorean(term));
  if (spots.some((spot) => spot.role === 'via' || (spot.role === 'from' && !maySayFrom(spot)))) unclear();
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
