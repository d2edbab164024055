import { type Counter, isReduced, reduced, unitId } from './counters.ts';
import type { Card, Nation, Options, ScenarioData, Space, Tables, Unit } from './scenario.ts';
import type { Side } from './sides.ts';

function indexed<T extends { readonly id: string }>(list: readonly T[]): Map<string, T> {
  return new Map(list.map((item) => [item.id, item]));
}

function found<T>(index: ReadonlyMap<string, T>, id: string): T {
  const item = index.get(id);
  if (item === undefined) throw new RangeError(`The scenario has nothing called "${id}"`);
  return item;
}

/** A scenario and its options, indexed. Nothing here changes in play. */
export class Game {
  readonly spaces: readonly Space[];
  readonly units: readonly Unit[];
  readonly nations: readonly Nation[];
  readonly cards: readonly Card[];
  readonly tables: Tables;
  readonly opening: Readonly<Record<string, unknown>>;
  readonly ports: readonly Space[];
  /** The side that each RP pool belongs to. */
  readonly pools = new Map<string, Side>();

  private readonly index;
  private readonly byCounter = new Map<Counter, Unit>();
  private readonly adjacent = new Map<string, readonly string[]>();

  constructor(
    data: ScenarioData,
    readonly options: Options,
  ) {
    this.spaces = data.spaces;
    this.units = data.units;
    this.nations = data.nations;
    this.cards = data.cards;
    this.tables = data.tables;
    this.opening = data.opening;
    this.ports = data.spaces.filter((space) => space.port);
    this.index = {
      space: indexed(data.spaces),
      unit: indexed(data.units),
      nation: indexed(data.nations),
      card: indexed(data.cards),
    };
    for (const unit of data.units) this.byCounter.set(unit.id, unit).set(reduced(unit.id), unit);
    for (const { id, links, dashed = {} } of data.spaces) this.adjacent.set(id, [...links, ...Object.keys(dashed)]);
    for (const { rp, side } of data.nations) {
      if (rp) this.pools.set(rp, side);
    }
  }

  has(kind: 'space' | 'unit' | 'nation' | 'card', id: string): boolean {
    return this.index[kind].has(id);
  }

  isCounter(text: string): boolean {
    return this.byCounter.has(text);
  }

  space(id: string): Space {
    return found(this.index.space, id);
  }

  card(id: string): Card {
    return found(this.index.card, id);
  }

  nation(id: string): Nation {
    return found(this.index.nation, id);
  }

  unit(counter: Counter): Unit {
    return found(this.byCounter, counter);
  }

  nationOf(counter: Counter): Nation {
    return this.nation(this.unit(counter).nation);
  }

  sideOf(counter: Counter): Side {
    return this.nationOf(counter).side;
  }

  isArmy(counter: Counter): boolean {
    return this.unit(counter).type === 'army';
  }

  factors(counter: Counter): { combat: number; loss: number; movement: number } {
    const unit = this.unit(counter);
    const [combat, loss, movement] = isReduced(counter) ? unit.reduced : unit.full;
    return { combat, loss, movement };
  }

  /** A unit's place in units.json, which breaks ties (Q4, Q6). */
  rank(counter: Counter): number {
    return this.units.indexOf(this.unit(unitId(counter)));
  }

  /** By any link. */
  neighbours(id: string): readonly string[] {
    return found(this.adjacent, id);
  }

  /** Whether a nation's units may use a link between two spaces (M1). */
  isLinked(nation: string, from: string, to: string): boolean {
    const { links, dashed } = this.space(from);
    const users = dashed?.[to];
    return users ? users === 'all' || users.includes(nation) : links.includes(to);
  }

  season(turn: number): Tables['turns'][number]['season'] {
    return this.tables.turns[turn - 1]?.season ?? null;
  }
}
