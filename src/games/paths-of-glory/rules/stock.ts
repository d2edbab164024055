/** From the units that an order names to the counters that it means. */

import { rankedBy, refuse } from '../../../kit/index.ts';
import { countersOf, type Fighter, spacesOf } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { forceName, locationName } from '../world/phrases.ts';
import { type Counter, isReduced, reduced, type Side, STACKING_LIMIT, unitId, without } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { counterOf, type UnitRef, type Units } from './order.ts';

export type ByPlace = ReadonlyMap<string, readonly Counter[]>;

/** What to say of a unit that is there, but that an earlier line has used, and the rule. */
type Spent = readonly [
  code: `paths-of-glory.${'moves-twice' | 'attacks-twice' | 'not-reduced'}` | 'paths-of-glory-events.not-full',
  rule: string,
];

/** An army needs no brackets; a bare corps is a full one if there is one. */
function counterAmong(world: World, ref: UnitRef, counters: readonly Counter[]): Counter | undefined {
  const meanings = ref.reduced && !world.isArmy(ref.unit) ? [reduced(ref.unit)] : [ref.unit, reduced(ref.unit)];
  return meanings.find((counter) => counters.includes(counter));
}

/** The first of these fighters that a name can mean, a full one before a reduced. */
export function fighterNamed(world: World, ref: UnitRef, fighters: readonly Fighter[]): Fighter | undefined {
  const isThere = (fighter: Fighter): boolean => !ref.from || world.isArmy(ref.unit) || fighter.space === ref.from;
  const alike = fighters.filter((fighter) => unitId(fighter.counter) === ref.unit && isThere(fighter));
  const counter = counterAmong(world, ref, countersOf(alike));
  return alike.find((fighter) => fighter.counter === counter);
}

/** Takes a fighter for each name that has one. */
export function fightersNamed(world: World, refs: Units, fighters: readonly Fighter[]): Fighter[] {
  const taken: Fighter[] = [];
  for (const ref of refs) {
    const fighter = fighterNamed(world, ref, without(fighters, taken));
    if (fighter) taken.push(fighter);
  }
  return taken;
}

export function requireOwnUnits(world: World, side: Side, refs: Units): void {
  const foreign = refs.find(({ unit }) => world.sideOf(unit) !== side);
  if (foreign) refuse('paths-of-glory.enemy-unit', { id: foreign.unit });
}

/** The active side's reduced units that a `restore` names. */
export function pickReduced(situation: Situation, refs: Units): Fighter[] {
  const { world, active } = situation;
  requireOwnUnits(world, active, refs);
  const whole = situation.unitsInPlay(active);
  const worn = [...whole].map(([place, counters]) => [place, counters.filter(isReduced)] as const);
  const wanted = refs.map((ref) => ({ ...withoutArmysPlace(world, ref), reduced: true }));
  return new Stock(world, whole, worn).pick(wanted, ['paths-of-glory.not-reduced', 'E6']);
}

/** `from` locates only corps: an army is wherever it is. */
export function withoutArmysPlace(world: World, ref: UnitRef): UnitRef {
  return world.isArmy(ref.unit) ? { ...ref, from: undefined } : ref;
}

/** The units that orders may name: the `whole` of them, and those that are still `free`. */
export class Stock {
  readonly free: Map<string, readonly Counter[]>;

  constructor(
    private readonly world: World,
    readonly whole: ByPlace,
    free: Iterable<readonly [string, readonly Counter[]]> = whole,
  ) {
    this.free = new Map(free);
  }

  take(fighters: readonly Fighter[]): void {
    for (const { space, counter } of fighters) this.free.set(space, without(this.free.get(space) ?? [], [counter]));
  }

  /** Finds each named unit among the free ones, or refuses the order. It takes none. */
  pick(refs: Units, spent?: Spent): Fighter[] {
    const left = new Stock(this.world, this.whole, this.free);
    // Brackets choose first, so that a bare name doesn't take the counter that they need.
    const inTurn = rankedBy(refs, (ref) => Number(ref.reduced));
    return inTurn.map((ref) => {
      const found = [...left.free].flatMap(([space, counters]) => {
        const counter = (ref.from ?? space) === space && counterAmong(this.world, ref, counters);
        return counter ? [{ space, counter }] : [];
      });
      const fighter = found[0] ?? this.refuseMissing(ref, spent);
      const wanted = refs.filter((each) => each.unit === ref.unit && each.from === undefined).length;
      if (found.length > 1 && wanted < this.countOf(ref)) {
        const where = spacesOf(found).map(locationName);
        refuse('paths-of-glory.say-where', { unit: forceName([counterOf(ref)]), where });
      }
      left.take([fighter]);
      return fighter;
    });
  }

  private countOf(ref: UnitRef): number {
    const counters = [...this.free.values()].flat();
    return counters.filter((counter) => unitId(counter) === ref.unit && (!ref.reduced || isReduced(counter))).length;
  }

  private refuseMissing(ref: UnitRef, spent?: Spent): never {
    const unit = forceName([counterOf(ref)]);
    const places = [...this.whole.keys()].filter((place) => this.whole.get(place)?.map(unitId).includes(ref.unit));
    const place =
      ref.from ?? (places.length === 1 ? places[0] : undefined) ?? refuse('paths-of-glory.unit-nowhere', { unit });
    const values = { unit, place: locationName(place), there: forceName(this.whole.get(place) ?? []) };
    if (spent && places.includes(place)) refuse(spent[0], values, spent[1]);
    const where = places.length <= STACKING_LIMIT ? without(places, [place]).map(locationName) : [];
    return refuse('paths-of-glory.unit-not-there', { ...values, where });
  }
}
