import type { Force as AnyForce, Forces as AnyForces } from '../../../kit/index.ts';

export const SIDES = ['axis', 'allies'] as const;
export type Side = (typeof SIDES)[number];

export const LEANINGS = ['strict', 'pro-axis', 'pro-allies'] as const;
export type Leaning = (typeof LEANINGS)[number];

/** G2: the two halves of the Global map. */
export const BOARDS = ['europe', 'pacific'] as const;
export type BoardId = (typeof BOARDS)[number];

/** G11, G12 */
export const MONGOLIA = ['waiting', 'joined', 'lapsed'] as const;
export type Mongolia = (typeof MONGOLIA)[number];

/** An id from the scenario's powers. */
export type Power = string;
/** A power, an exile (G26), or `neutral`. */
export type Holder = string;
export const NEUTRAL = 'neutral';

export const LAND = ['infantry', 'artillery', 'mech', 'tank', 'aa-gun'] as const;
export const AIRCRAFT = ['fighter', 'tactical-bomber', 'bomber'] as const;
export const SURFACE_WARSHIPS = [
  'destroyer',
  'cruiser',
  'carrier',
  'battleship',
  'damaged-carrier',
  'damaged-battleship',
] as const;
export const WARSHIPS = ['submarine', ...SURFACE_WARSHIPS] as const;
export const SHIPS = [...WARSHIPS, 'transport'] as const;
export const UNITS = [...LAND, ...AIRCRAFT, ...SHIPS] as const;
export type Unit = (typeof UNITS)[number];

export const FACILITIES = ['minor-factory', 'major-factory', 'air-base', 'naval-base'] as const;
export type Facility = (typeof FACILITIES)[number];
export const WORKS = [...FACILITIES, 'upgrade'] as const;
/** What can be built on a territory. */
export type Work = (typeof WORKS)[number];

/** What can be bought. */
export const GOODS = [...UNITS, ...WORKS] as const;
export type Good = Unit | Work;

/** What can be bombed and repaired, in the order of a raid's dice. */
export const TARGETS = ['factory', 'air-base', 'naval-base'] as const;
export type Target = (typeof TARGETS)[number];

export type Force = AnyForce<Unit>;
export type Goods = AnyForce<Good>;
export type Forces = AnyForces<Holder, Unit>;

/** M9 */
export const DECK_SPACE = 2;

/** C5: what a first hit makes of a ship that takes two. */
export const DAMAGED: Readonly<Partial<Record<Unit, Unit>>> = {
  battleship: 'damaged-battleship',
  carrier: 'damaged-carrier',
};
const REPAIRED: Readonly<Partial<Record<Unit, Unit>>> = {
  'damaged-battleship': 'battleship',
  'damaged-carrier': 'carrier',
};

function memberOf<Kind extends Good>(kinds: readonly Kind[]): (good: Good) => good is Kind {
  const members = new Set<Good>(kinds);
  return (good): good is Kind => members.has(good);
}

export const isLand = memberOf(LAND);
/** M2: the land units that can attack. */
export const isArmy = memberOf(['infantry', 'artillery', 'mech', 'tank']);
export const isAircraft = memberOf(AIRCRAFT);
export const isShip = memberOf(SHIPS);
export const isWarship = memberOf(WARSHIPS);
export const isSurfaceWarship = memberOf(SURFACE_WARSHIPS);
/** A3 */
export const mayBombard = memberOf(['battleship', 'damaged-battleship', 'cruiser']);
export const isWork = memberOf(WORKS);
/** C7 */
export const isUnarmed = memberOf(['aa-gun', 'transport']);
/** M9, S1: the aircraft that use decks, and scramble. */
export const isLightAircraft = memberOf(['fighter', 'tactical-bomber']);

export function repaired(unit: Unit): Unit {
  return REPAIRED[unit] ?? unit;
}

export function isDamaged(good: Good): boolean {
  return good in REPAIRED;
}

export function otherSide(side: Side): Side {
  return side === 'axis' ? 'allies' : 'axis';
}

export function leaningTo(side: Side): Leaning {
  return `pro-${side}`;
}

export function targetOf(work: Work): Target {
  return work === 'air-base' || work === 'naval-base' ? work : 'factory';
}

/** M11: one land unit plus one infantry. */
export function fitsTransport(aboard: readonly Unit[]): boolean {
  return aboard.length <= 2 && aboard.every(isLand) && aboard.filter((unit) => unit !== 'infantry').length <= 1;
}
