import { existing, idsOf, kept } from '../../../kit/index.ts';
import type { Options } from './options.ts';
import { type Counter, isReduced, reduced, type Side } from './pieces.ts';
import type { Card, Nation, ScenarioFiles, Space, Tables, Terrain, Unit } from './scenario.ts';
import type { CardTraits, Trait } from './traits.ts';

function indexed<T extends { readonly id: string }>(list: readonly T[]): Map<string, T> {
  return new Map(list.map((item) => [item.id, item]));
}

export type Kind = 'space' | 'unit' | 'nation' | 'card';

/** A scenario and its options, indexed. Nothing here changes in play. */
export class World {
  readonly spaces: readonly Space[];
  readonly tables: Tables;
  readonly ports: readonly Space[];
  /** The side that each RP pool belongs to. */
  readonly pools: ReadonlyMap<string, Side>;
  /** The cards that keep units out of spaces. */
  readonly banningCards: readonly CardTraits[];
  private readonly index;
  private readonly byTrait = new Map<Trait, readonly string[]>();
  private readonly byCounter = new Map<Counter, Unit>();
  private readonly adjacent: ReadonlyMap<string, readonly string[]>;

  constructor(
    readonly files: ScenarioFiles,
    readonly options: Options,
    private readonly declared: readonly CardTraits[],
  ) {
    const { spaces, units, nations, cards } = files;
    this.spaces = spaces;
    this.tables = files.tables;
    this.ports = spaces.filter((space) => space.port);
    this.pools = new Map(nations.flatMap(({ rp, side }) => (rp ? [[rp, side]] : [])));
    this.banningCards = declared.filter((card) => card.entryBan);
    this.index = { space: indexed(spaces), unit: indexed(units), nation: indexed(nations), card: indexed(cards) };
    this.adjacent = new Map(spaces.map(({ id, links, dashed = {} }) => [id, [...links, ...Object.keys(dashed)]]));
    for (const unit of units) this.byCounter.set(unit.id, unit).set(reduced(unit.id), unit);
  }

  has(kind: Kind, id: string): boolean {
    return this.index[kind].has(id);
  }

  ids(kind: Kind): string[] {
    return [...this.index[kind].keys()];
  }

  get counters(): Counter[] {
    return [...this.byCounter.keys()];
  }

  space(id: string): Space {
    return existing(this.index.space.get(id), id);
  }

  card(id: string): Card {
    return existing(this.index.card.get(id), id);
  }

  cardsWith(trait: Trait): readonly string[] {
    return kept(this.byTrait, trait, () => idsOf(this.declared.filter((card) => card.traits?.includes(trait))));
  }

  nation(id: string): Nation {
    return existing(this.index.nation.get(id), id);
  }

  unit(counter: Counter): Unit {
    return existing(this.byCounter.get(counter), counter);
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
    return this.files.units.indexOf(this.unit(counter));
  }

  /** By any link. */
  neighbours(id: string): readonly string[] {
    return existing(this.adjacent.get(id), id);
  }

  /** Whether a nation's units may use a link between two spaces (M1). */
  isLinked(nation: string, from: string, to: string): boolean {
    const { links, dashed } = this.space(from);
    const users = dashed?.[to];
    return users ? users === 'all' || users.includes(nation) : links.includes(to);
  }

  isCapital(id: string): boolean {
    return this.files.nations.some((nation) => nation.capitals.includes(id));
  }

  /** Whether these units are enough to besiege the fort of a space (F1). */
  areBesiegers(id: string, counters: readonly Counter[]): boolean {
    const { side, fort = 0 } = this.space(id);
    const enemies = counters.filter((counter) => this.sideOf(counter) !== side);
    return enemies.length >= fort || enemies.some((counter) => this.isArmy(counter));
  }

  season(turn: number): Tables['turns'][number]['season'] {
    return this.tables.turns[turn - 1]?.season ?? null;
  }

  /** In RP (E6). */
  stepCost(counter: Counter): number {
    return this.isArmy(counter) ? 1 : 0.5;
  }

  /** What the terrain of a space does to a combat. */
  groundOf(space: string): Tables['terrain'][Terrain] {
    return this.tables.terrain[this.space(space).terrain];
  }
}
