import { type Counted, counted, existing, type Force, type Names, only } from '../../../kit/index.ts';
import { type Counts, pick } from './counts.ts';
import { namesOf } from './names.ts';
import type { Options } from './options.ts';
import type { Building, MapSpace, Perk, Province, ScenarioFiles, Tables, UnitType } from './scenario.ts';

/** What never changes in a game: the map, the tables and the options. */
export class World {
  readonly map: ScenarioFiles['map'];
  readonly tables: Tables;
  readonly figures: Tables['figures'];
  readonly names: Names;
  /** Each list of ids is in alphabetical order, which breaks the rules' ties. */
  readonly seats: readonly string[];
  readonly states: readonly string[];
  readonly spaces: readonly string[];
  readonly places: readonly string[];
  readonly provinces: readonly string[];
  readonly seas: readonly string[];
  readonly mercenaries: readonly string[];
  /** In the order that losses fall (C3). */
  readonly unitOrder: readonly string[];

  constructor(
    readonly files: ScenarioFiles,
    readonly options: Options,
  ) {
    this.map = files.map;
    this.tables = files.tables;
    this.figures = files.tables.figures;
    this.names = namesOf(files);
    this.seats = Object.keys(files.map.nations).sort();
    this.states = [...this.seats, ...Object.keys(files.map.aiStates)].sort();
    this.spaces = Object.keys(files.map.spaces).sort();
    this.places = this.spaces.filter((space) => !this.isSea(space));
    this.provinces = this.spaces.filter((space) => this.isProvince(space));
    this.seas = this.spaces.filter((space) => this.isSea(space));
    this.unitOrder = files.units.order;
    this.mercenaries = Object.keys(files.units.units)
      .filter((unit) => this.isMercenary(unit))
      .sort();
  }

  space(id: string): MapSpace {
    return existing(this.map.spaces[id], id);
  }

  isSea(id: string): boolean {
    return this.space(id).kind === 'sea';
  }

  isCity(id: string): boolean {
    return this.space(id).kind === 'city';
  }

  isProvince(id: string): boolean {
    return this.space(id).kind === 'province';
  }

  /** A city's province; any other space is its own. */
  provinceOf(id: string): string {
    const space = this.space(id);
    return space.kind === 'city' ? space.province : id;
  }

  /** The terrain and climate that a place lies in. */
  countryside(place: string): Province {
    return this.space(this.provinceOf(place)) as Province;
  }

  cityOf(id: string): string | undefined {
    const space = this.space(id);
    return space.kind === 'province' ? space.city : undefined;
  }

  withCity(province: string): string[] {
    const city = this.cityOf(province);
    return city ? [province, city] : [province];
  }

  /** A sea zone's number, and 0 for a place. */
  zoneNumber(id: string): number {
    const space = this.space(id);
    return space.kind === 'sea' ? space.number : 0;
  }

  neighbours(id: string): readonly string[] {
    return this.space(id).adjacent;
  }

  adjoins(a: string, b: string): boolean {
    return this.neighbours(a).includes(b);
  }

  seasBy(id: string): string[] {
    return this.neighbours(id).filter((space) => this.isSea(space));
  }

  provincesBy(id: string): string[] {
    return this.neighbours(id).filter((space) => this.isProvince(space));
  }

  hasRiver(a: string, b: string): boolean {
    return this.map.rivers.some((river) => river.includes(a) && river.includes(b));
  }

  /** The sea zone of the strait between two provinces (M4). */
  straitBetween(a: string, b: string): string | undefined {
    return this.map.straits.find(({ between }) => between.includes(a) && between.includes(b))?.sea;
  }

  /** U1. */
  distance(a: string, b: string): number {
    const [from, to] = [this.space(a).grid, this.space(b).grid];
    return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
  }

  isPlayer(nation: string): boolean {
    return this.seats.includes(nation);
  }

  homeOf(nation: string): string {
    return existing(this.map.nations[nation] ?? this.map.aiStates[nation], nation).home;
  }

  yearOf(turn: number): number {
    return this.map.startYear + (turn - 1) * this.map.yearsPerTurn;
  }

  unit(id: string): UnitType {
    return existing(this.files.units.units[id], id);
  }

  /** The type that a unit counts as in all but strength and cost (H1). */
  kinOf(id: string): string {
    return this.unit(id).like ?? id;
  }

  isMercenary(id: string): boolean {
    return this.unit(id).like !== undefined;
  }

  unitsOfKind(units: Readonly<Counts>, kind: UnitType['kind']): Counts {
    return pick(units, (unit) => this.unit(unit).kind === kind);
  }

  /** A force for a message, in the scenario's order. */
  listed(units: Force): Counted {
    return counted(only(units, this.unitOrder));
  }

  hirelings(units: Readonly<Counts>): Counts {
    return pick(units, (unit) => this.isMercenary(unit));
  }

  building(id: string): Building {
    return existing(this.tables.buildings[id], id);
  }

  perk(id: string | undefined): Perk | undefined {
    return id === undefined ? undefined : this.tables.perks[id];
  }
}
