/** From the units that an order names to the counters that it means. */

import { failure, type Result, success } from '../../../base/result.ts';
import { type Counter, isReduced, reduced, unitId, without } from '../counters.ts';
import type { Game } from '../game.ts';
import type { Fighter } from '../position.ts';
import type { Side } from '../sides.ts';
import { forceName, type Objection, object, placeName } from '../speech.ts';
import type { UnitRef } from './order.ts';

/** Counters by place. */
export type Stock = ReadonlyMap<string, readonly Counter[]>;

export function written({ unit, reduced: isInBrackets }: UnitRef): Counter {
  return isInBrackets ? reduced(unit) : unit;
}

/** An army needs no brackets; a bare corps is a full one if there is one. */
function counterAmong(game: Game, ref: UnitRef, counters: readonly Counter[]): Counter | undefined {
  const meanings = ref.reduced && !game.isArmy(ref.unit) ? [reduced(ref.unit)] : [ref.unit, reduced(ref.unit)];
  return meanings.find((counter) => counters.includes(counter));
}

/** The first of these fighters that a name can mean, a full one before a reduced. */
export function fighterNamed(game: Game, ref: UnitRef, fighters: readonly Fighter[]): Fighter | undefined {
  const isThere = (fighter: Fighter): boolean => !ref.from || game.isArmy(ref.unit) || fighter.space === ref.from;
  const alike = fighters.filter((fighter) => unitId(fighter.counter) === ref.unit && isThere(fighter));
  const counters = alike.map((fighter) => fighter.counter);
  const counter = counterAmong(game, ref, counters);
  return alike.find((fighter) => fighter.counter === counter);
}

/** Takes a fighter for each name that has one. */
export function fightersNamed(game: Game, refs: readonly UnitRef[], fighters: readonly Fighter[]): Fighter[] {
  const taken: Fighter[] = [];
  for (const ref of refs) {
    const fighter = fighterNamed(game, ref, without(fighters, taken));
    if (fighter) taken.push(fighter);
  }
  return taken;
}

export function foreignUnitObjection(game: Game, side: Side, refs: readonly UnitRef[]): Objection | undefined {
  const foreign = refs.find(({ unit }) => game.sideOf(unit) !== side);
  return foreign && object('', 'enemy-unit', { id: foreign.unit });
}

/** Finds each named unit in a stock. `whyMissing` explains one that isn't there. */
export function pick(
  game: Game,
  refs: readonly UnitRef[],
  stock: Stock,
  whyMissing: (ref: UnitRef) => Objection,
): Result<Fighter[], Objection> {
  const left = new Map(stock);
  const picked: Fighter[] = [];
  // Brackets choose first, so that a bare name doesn't take the counter that they need.
  for (const ref of refs.toSorted((a, b) => Number(b.reduced) - Number(a.reduced))) {
    const places = [...left.keys()].filter((place) => (ref.from ?? place) === place);
    const found = places.flatMap((space) => {
      const counter = counterAmong(game, ref, left.get(space) ?? []);
      return counter ? [{ space, counter }] : [];
    });
    const [fighter] = found;
    if (!fighter) return failure(whyMissing(ref));
    const wanted = refs.filter((each) => each.unit === ref.unit && each.from === undefined).length;
    if (found.length > 1 && wanted < countOf(stock, ref)) {
      const where = found.map(({ space }) => placeName(space));
      return failure(object('', 'say-where', { unit: forceName([written(ref)]), where }));
    }
    left.set(fighter.space, without(left.get(fighter.space) ?? [], [fighter.counter]));
    picked.push(fighter);
  }
  return success(picked);
}

function countOf(stock: Stock, ref: UnitRef): number {
  const counters = [...stock.values()].flat();
  return counters.filter((counter) => unitId(counter) === ref.unit && (!ref.reduced || isReduced(counter))).length;
}

/** `from` locates only corps: an army is wherever it is. */
export function withArmiesUnlocated(game: Game, refs: readonly UnitRef[]): UnitRef[] {
  return refs.map((ref) => (game.isArmy(ref.unit) ? { unit: ref.unit, reduced: ref.reduced } : ref));
}

export function countersOf(fighters: readonly Fighter[]): Counter[] {
  return fighters.map((fighter) => fighter.counter);
}

export function countersIn(fighters: readonly Fighter[], space: string): Counter[] {
  return countersOf(fighters.filter((fighter) => fighter.space === space));
}
