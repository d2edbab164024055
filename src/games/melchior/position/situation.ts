import { distinct, existing, sizeOf, sum, sumOf } from '../../../kit/index.ts';
import { type Counts, dealt } from '../world/counts.ts';
import { nationOfArmy, relationKey, type Trait } from '../world/pieces.ts';
import type { Building, Perk } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import type { Army, Commander, Nation, Position, Relation, Space } from './position.ts';

/** A position on its map: who holds what, who is at war, and where the forces stand. */
export class Situation {
  constructor(
    readonly world: World,
    readonly position: Position,
  ) {}

  nation(id: string): Nation {
    return existing(this.position.nations[id], id);
  }

  space(id: string): Space {
    return existing(this.position.spaces[id], id);
  }

  army(key: string): Army {
    return existing(this.position.armies[key], key);
  }

  commander(id: string): Commander {
    return existing(this.position.commanders[id], id);
  }

  perkOf(commander: string | undefined): Perk | undefined {
    return this.world.perk(commander && this.commander(commander).perk);
  }

  hasTrait(nation: string, trait: Trait): boolean {
    return this.position.nations[nation]?.traits.includes(trait) ?? false;
  }

  players(): string[] {
    return this.world.seats.filter((seat) => !this.nation(seat).out);
  }

  sizeOf(place: string): number {
    return this.space(place).size ?? 0;
  }

  totalSize(places: readonly string[]): number {
    return sum(places.map((place) => this.sizeOf(place)));
  }

  /** N2. */
  controller(place: string): string | undefined {
    const { occupier, owner } = this.space(place);
    return occupier ?? owner;
  }

  /** N2. */
  isHome(nation: string, place: string): boolean {
    const { owner, occupier = owner, razed } = this.space(place);
    return owner === nation && occupier === nation && !razed;
  }

  homePlaces(nation: string): string[] {
    return this.world.places.filter((place) => this.isHome(nation, place));
  }

  /** The size of all that a nation owns. */
  landsOf(nation: string): number {
    return this.totalSize(this.world.places.filter((place) => this.space(place).owner === nation));
  }

  /** E1. */
  yieldingPlaces(nation: string): string[] {
    return this.homePlaces(nation).filter((place) => !this.space(place).raided);
  }

  /** Whether a space borders a province that the nation owns. */
  bordersLandOf(nation: string, space: string): boolean {
    return this.world.provincesBy(space).some((province) => this.space(province).owner === nation);
  }

  provincesOwned(nation: string): string[] {
    return this.world.provinces.filter((place) => this.space(place).owner === nation);
  }

  placesControlled(nation: string): string[] {
    return this.world.places.filter((place) => this.controller(place) === nation && !this.space(place).razed);
  }

  buildingsIn(places: readonly string[]): Building[] {
    return places.flatMap((place) => this.space(place).buildings ?? []).map((id) => this.world.building(id));
  }

  /** A truce that has run out is no relation. */
  relation(a: string, b: string): Relation | undefined {
    const relation = this.position.relations[relationKey(a, b)];
    return relation?.state === 'truce' && relation.until < this.position.turn ? undefined : relation;
  }

  areEnemies(a: string, b: string | undefined): boolean {
    return b !== undefined && this.relation(a, b)?.state === 'war';
  }

  areAllies(a: string, b: string | undefined): boolean {
    return b !== undefined && this.relation(a, b)?.state === 'alliance';
  }

  enemiesOf(nation: string): string[] {
    return this.world.states.filter((other) => this.areEnemies(nation, other));
  }

  isAtWar(nation: string): boolean {
    return this.world.states.some((other) => this.areEnemies(nation, other));
  }

  /** M3, Z5. */
  mayEnter(nation: string, space: string): boolean {
    if (this.space(space).razed) return false;
    const controller = this.controller(space);
    if (controller === undefined || controller === nation) return true;
    const hasTransit = (this.nation(controller).transit[nation] ?? 0) >= this.position.turn;
    return hasTransit || this.areAllies(nation, controller) || this.areEnemies(nation, controller);
  }

  /** M4. */
  isStraitClosed(nation: string, from: string, to: string): boolean {
    const sea = this.world.straitBetween(from, to);
    return sea !== undefined && this.enemiesOf(nation).some((enemy) => this.warshipsAt(enemy, sea) > 0);
  }

  /** Army keys, in alphabetical order. */
  armiesOf(nation: string, at?: string): string[] {
    const keys = Object.keys(this.position.armies).filter((key) => nationOfArmy(key) === nation);
    return keys.filter((key) => at === undefined || this.army(key).at === at).sort();
  }

  armiesAt(space: string): string[] {
    return Object.keys(this.position.armies)
      .filter((key) => this.army(key).at === space)
      .sort();
  }

  /** A garrison and ships. */
  stationed(nation: string, space: string): Readonly<Counts> {
    return this.space(space).units?.[nation] ?? {};
  }

  garrison(nation: string, city: string): Counts {
    return this.world.unitsOfKind(this.stationed(nation, city), 'land');
  }

  warships(nation: string, space: string): Counts {
    return this.world.unitsOfKind(this.stationed(nation, space), 'warship');
  }

  warshipsAt(nation: string, space: string): number {
    return sizeOf(this.warships(nation, space));
  }

  merchants(nation: string, sea: string): number {
    return sizeOf(this.world.unitsOfKind(this.stationed(nation, sea), 'merchant'));
  }

  /** What would fight in a space beside the armies: warships at sea, a garrison ashore. */
  guard(nation: string, space: string): Counts {
    return this.world.isSea(space) ? this.warships(nation, space) : this.garrison(nation, space);
  }

  /** The nations with something in a space that would fight. */
  fightersAt(space: string): string[] {
    const guarding = Object.keys(this.space(space).units ?? {}).filter((id) => sizeOf(this.guard(id, space)) > 0);
    return distinct([...this.armiesAt(space).map(nationOfArmy), ...guarding]).sort();
  }

  enemiesAt(nation: string, space: string): string[] {
    return this.fightersAt(space).filter((other) => this.areEnemies(nation, other));
  }

  allUnits(nation: string): Counts {
    const stationed = Object.values(this.position.spaces).map((space) => space.units?.[nation]);
    return sumOf([...this.armiesOf(nation).map((key) => this.army(key).units), ...stationed.filter(Boolean)]) as Counts;
  }

  unitsIn(armies: readonly string[]): number {
    return sum(armies.map((key) => sizeOf(this.army(key).units)));
  }

  /** Y3, Y4: the army that an AI state raises for a war. */
  stateArmy(state: string): Army | undefined {
    const { world } = this;
    const places = this.homePlaces(state);
    const size = Math.floor(this.landsOf(state) / 2);
    const at = places.includes(world.homeOf(state)) ? world.homeOf(state) : places[0];
    return at === undefined || size === 0 ? undefined : { at, units: dealt(world.tables.aiArmy, size), losses: 0 };
  }
}
