import { distinct } from '../../../base/collections.ts';
import type { Line } from '../../../base/lines.ts';
import { type Counter, unitId, without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { isUnbesiegedEnemyFort, ownUnits, spacesHeldBy, unitsIn } from '../ground.ts';
import { STACKING_LIMIT } from '../landmarks.ts';
import type { UnitRef } from '../orders/order.ts';
import { countersIn, type Stock, written } from '../orders/picking.ts';
import type { Fighter, Scene } from '../position.ts';
import type { Side } from '../sides.ts';
import { forceName, type Objection, object, placeName } from '../speech.ts';

export function unitsOnMap(scene: Scene, side: Side): Map<string, readonly Counter[]> {
  return new Map(spacesHeldBy(scene, side).map((space) => [space, ownUnits(scene, side, space)]));
}

export function takeFrom(stock: Map<string, readonly Counter[]>, fighters: readonly Fighter[]): void {
  for (const space of distinct(fighters.map((fighter) => fighter.space))) {
    stock.set(space, without(stock.get(space) ?? [], countersIn(fighters, space)));
  }
}

/** Why a named unit isn't to be had. `whole` is the stock before earlier lines took from it; `spent` explains that. */
export function missingUnit(whole: Stock, ref: UnitRef, spent?: { rule: string; key: string }): Objection {
  const holds = (counters: readonly Counter[]): boolean => counters.some((counter) => unitId(counter) === ref.unit);
  const unit = forceName([written(ref)]);
  const places = [...whole].filter(([, counters]) => holds(counters)).map(([place]) => place);
  const [only] = places;
  const place = ref.from ?? (places.length === 1 ? only : undefined);
  if (place === undefined) return object('', 'unit-nowhere', { unit });
  const there = whole.get(place) ?? [];
  const values = { unit, place: placeName(place), there: forceName(there) };
  if (spent && holds(there)) return object(spent.rule, spent.key, values);
  const where = places.length <= STACKING_LIMIT ? without(places, [place]).map(placeName) : [];
  return object('', 'unit-not-there', { ...values, where });
}

/** The lines that brought units into each space or took them out, for the checks that come when all have gone. */
export class Traffic {
  private readonly arrivals = new Map<string, Line[]>();
  private readonly visits = new Map<string, Line[]>();

  note(line: Line, path: readonly string[]): void {
    const add = (index: Map<string, Line[]>, space: string): void => {
      if (space !== 'reserve') index.set(space, distinct([...(index.get(space) ?? []), line]));
    };
    for (const space of path) add(this.visits, space);
    add(this.arrivals, path.at(-1) ?? 'reserve');
  }

  /** M2. */
  checkStacking(draft: Draft): void {
    for (const [space, lines] of this.arrivals) {
      const units = unitsIn(draft, space);
      if (units.length <= STACKING_LIMIT) continue;
      const objection = object('M2', 'overstacked', { place: placeName(space), force: forceName(units) });
      for (const line of lines) draft.refuses(line, objection);
    }
  }

  /** F2. */
  checkSieges(draft: Draft, side: Side): void {
    for (const [space, lines] of this.visits) {
      if (!isUnbesiegedEnemyFort(draft, side, space) || ownUnits(draft, side, space).length === 0) continue;
      const objection = object('F2', 'weak-siege', { place: placeName(space), fort: draft.game.space(space).fort });
      for (const line of lines) draft.refuses(line, objection);
    }
  }
}
