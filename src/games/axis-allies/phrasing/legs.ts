/** Settles which place is a source and which a goal, and pairs each with its troops. */

import { placeName, refuse } from '../../../kit/index.ts';
import type { Clause } from './clause.ts';
import type { Dialect } from './dialect.ts';
import { holds } from './holdings.ts';
import { isSpot, isTroops, type Part, type Role, type Spot } from './spots.ts';
import { type Troops, unclear } from './troops.ts';
import type { Term } from './words.ts';

/** Some troops, with what the line says of their way. */
export interface Leg {
  readonly troops: Troops;
  readonly sources: readonly Term[];
  readonly goal?: Term;
  readonly via: readonly Term[];
}

export function legsOf(clause: Clause, dialect: Dialect): Leg[] {
  const parts = withRoles(clause, dialect);
  const all = parts.filter(isTroops);
  const termsAs = (role: Role): Term[] =>
    parts.filter(isSpot).flatMap((spot) => (spot.role === role ? [spot.term] : []));
  const [sources, goals, via] = [shares(parts, 'from'), shares(parts, 'to'), termsAs('via')];
  const hasGoals = termsAs('to').length > 1;
  const passesGoal = via.some(({ typed }) => termsAs('to').some((goal) => goal.typed === typed));
  if (passesGoal || (via.length > 0 && hasGoals)) unclear();
  // "3 inf from Berlin to Kiel and 2 inf to Prussia"
  const common = hasGoals && termsAs('from').length === 1 ? termsAs('from') : [];
  return all.flatMap((troops) => {
    const leg = { troops, sources: sources.get(troops) ?? common, via };
    const own = goals.get(troops) ?? [];
    const [isTorn, isLeftOut] = [own.length > 1 && !clause.isEach, own.length === 0 && goals.size > 0];
    if (isTorn || isLeftOut) unclear();
    return own.length === 0 ? [leg] : own.map((goal) => ({ ...leg, goal }));
  });
}

/** Each of the troops with its places of one role. Those stand all before their troops, or all after. */
export function shares(parts: readonly Part[], role: Role | undefined): Map<Troops, Term[]> {
  const own = parts.filter((part) => isTroops(part) || part.role === role);
  const placesLead = isSpot(own[0]);
  const shared = new Map<Troops, Term[]>();
  let places: Term[] = [];
  let isUsed = false;
  for (const part of placesLead ? own : own.toReversed()) {
    if (isSpot(part)) {
      const others = isUsed ? [] : places;
      places = placesLead ? [...others, part.term] : [part.term, ...others];
    } else {
      // In "2 inf to A, 3 art from B to C" the infantry has no source.
      const isOthersSource = role === 'from' && !placesLead && isUsed;
      if (places.length > 0 && !isOthersSource) shared.set(part, places);
    }
    isUsed = isTroops(part);
  }
  return isUsed ? shared : unclear();
}

function withRoles({ parts, deed, isAfloat }: Clause, dialect: Dialect): readonly Part[] {
  const spots = parts.filter(isSpot);
  if (deed === 'load' || deed === 'unload' || deed === 'ship') castByElement(spots, deed, dialect);
  else if (isAfloat) castByElement(spots, 'ship', dialect);
  castKoreanLists(parts);
  for (const [at, part] of parts.entries()) {
    if (isSpot(part)) castByNeighbour(part, parts[at + 1], spots);
  }
  const label = spots.findLast(({ role, isLabel }) => isLabel && !role);
  const open = spots.filter((spot) => !spot.role && !spot.isLabel);
  // "Move 2 inf in Poland" may say where they are.
  if (spots.length === 1 && open[0]?.isIn && deed !== 'land') refuse('axis-allies.half-a-journey', {});
  castOpen(open, label, parts, dialect);
  // A title may name the writer, or repeat a place.
  const isIdle = ({ term }: Spot): boolean =>
    term.power === dialect.seat || spots.some((other) => other.role && other.term.places[0] === term.places[0]);
  if (spots.some((spot) => !spot.role && !(spot.isLabel && isIdle(spot)))) unclear();
  return parts.filter((part) => isTroops(part) || part.role);
}

/** Troops board from land and leave for land, so the zones between are their route. */
function castByElement(spots: readonly Spot[], deed: 'load' | 'unload' | 'ship', { situation, seat }: Dialect): void {
  const isSea = ({ term }: Spot): boolean => term.places.every((id) => situation.world.isSea(id));
  const named = spots.filter(({ term, isLabel }) => !(isLabel && term.power === seat));
  const [zones, shores] = [named.filter(isSea), named.filter((spot) => !isSea(spot))];
  const isGoal = ({ role, isIn }: Spot): boolean => role === 'to' && !isIn;
  const arePickups = deed === 'load' && !shores.some(isGoal);
  if (deed === 'ship' || (shores.length > 1 && !arePickups)) {
    if (shores.length > 1) castAsCrossing(shores, zones);
    return;
  }
  const [sources, goals] = deed === 'load' ? [shores, zones] : [zones, shores];
  // "Load 2 inf from 114 to Germany" has the wrong verb, or the wrong way.
  if (sources.some(isGoal) && goals.some(({ role }) => role === 'from')) unclear();
  cast(sources, 'from');
  cast(goals, 'to');
}

function castAsCrossing(shores: readonly Spot[], zones: readonly Spot[]): void {
  const hasGoal = (): boolean => shores.some(({ role }) => role === 'to');
  const last = shores.at(-1);
  if (last && !hasGoal()) last.role ??= 'to';
  if (hasGoal()) cast(zones, 'via');
}

/** Korean marks only the last of its sources. */
function castKoreanLists(parts: readonly Part[]): void {
  let isInList = false;
  for (const part of parts.toReversed()) {
    if (isInList && isSpot(part) && !part.role && !part.isLabel) part.role = 'from';
    else isInList = isSpot(part) && part.role === 'from' && part.term.particle !== 'none';
  }
}

/** A place right before a goal is where the troops set out, or one that they pass. */
function castByNeighbour(spot: Spot, next: Part | undefined, spots: readonly Spot[]): void {
  const leadsGoal = isSpot(next) && next.role === 'to' && !next.isListed && !next.isLabel;
  if (!leadsGoal) return;
  const hasSource = spots.some(({ role }) => role === 'from');
  const isUnmarked = spot.role === undefined && !spot.isLabel;
  const isWeakGoal = spot.role === 'to' && (spot.isIn || spot.isListed);
  if (spot.role === 'to' && !spot.isListed && hasSource) spot.role = 'via';
  else if (isUnmarked || isWeakGoal) spot.role = 'from';
}

function cast(spots: readonly (Spot | undefined)[], role: Role): void {
  for (const spot of spots) if (spot) spot.role = role;
}

/** The places that have no word to say what they are. */
function castOpen(open: readonly Spot[], label: Spot | undefined, parts: readonly Part[], dialect: Dialect): void {
  const spots = parts.filter(isSpot);
  const goals = spots.filter(({ role }) => role === 'to');
  const hasSource = spots.some(({ role }) => role === 'from');
  if (goals.length > 0) {
    // "To France, Normandy"
    const followsGoal = (spot: Spot): boolean => goals.some((goal) => goal === parts[parts.indexOf(spot) - 1]);
    // In "from Berlin to Kiel 5 inf, Hanover 3 inf", the last place may be either end.
    const [start, end] = spots;
    const followsWay = start?.role === 'from' && end?.role === 'to' && open.length > 0;
    if (followsWay || open.some(followsGoal)) unclear();
    const labelRepeatsGoal = goals.some(({ term }) => term.places[0] === label?.term.places[0]);
    const isLabelSource = !hasSource && open.length === 0 && !labelRepeatsGoal && !label?.isSubject;
    cast(isLabelSource ? [label] : open, 'from');
  } else if (!hasSource && open.length > 0) castUnmarked(label ? [label, ...open] : open, parts, dialect);
  else if (label && open.every(({ isIn }) => !isIn)) {
    cast([label], 'to');
    cast(open, 'from');
  } else cast(open, 'to');
}

function castUnmarked([first, ...rest]: readonly Spot[], parts: readonly Part[], dialect: Dialect): void {
  if (!first || (rest.length > 1 && !first.isLabel)) return;
  const isSource = rest.length > 0 && isFirstTheSource(first, rest, parts, dialect);
  if (rest.length > 0 || first.isIn) cast([first], isSource ? 'from' : 'to');
  cast(rest, isSource ? 'to' : 'from');
}

/** "Holland France" is a way. With the troops between them, it is whichever place has such troops. */
function isFirstTheSource(first: Spot, rest: readonly Spot[], parts: readonly Part[], dialect: Dialect): boolean {
  const second = rest[0] as Spot;
  // "Holland and France" is no way.
  if (second.isListed && !first.isLabel) unclear();
  if (!first.isLabel && parts[parts.indexOf(first) + 1] === second) return true;
  const troops = parts.find(isTroops) ?? unclear();
  const [isFirst, isSecond] = [first, second].map(({ term }) => term.places.some((id) => holds(id, troops, dialect)));
  if (isFirst !== isSecond) return isFirst === true;
  const [one, other] = [first, second].map(({ term }) => placeName(term.places[0] as string));
  return refuse('axis-allies.which-way', { one: one ?? '', other: other ?? '' });
}
