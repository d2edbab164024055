import { type Force, idsOf, tally } from '../../../kit/index.ts';
import { BOXES, type Counter, enemyOf, SIDES, type Side, STACKING_LIMIT, unitId, without } from '../world/pieces.ts';
import type { Trait } from '../world/traits.ts';
import type { World } from '../world/world.ts';
import type { Action, Combat, Role } from './action.ts';
import type { Camp, Position, SpaceState } from './position.ts';

const NOBODY: readonly Counter[] = [];

/** Who stands where in a position, and what is open, besieged or friendly to each side. */
export class Board {
  constructor(
    readonly world: World,
    readonly position: Position,
  ) {}

  /** The side whose action or replacements these are. */
  get active(): Side {
    return this.position.active;
  }

  get enemy(): Side {
    return enemyOf(this.active);
  }

  /** What the active side has off the map. */
  get camp(): Camp {
    return this.position[this.active];
  }

  get action(): Action {
    if (!this.position.action) throw new RangeError('No action is under way');
    return this.position.action;
  }

  get combat(): Combat {
    if (!this.action.combat) throw new RangeError('No combat is under way');
    return this.action.combat;
  }

  sideIn(role: Role): Side {
    return role === 'attack' ? this.active : this.enemy;
  }

  campIn(role: Role): Camp {
    return this.position[this.sideIn(role)];
  }

  at(space: string): SpaceState {
    return this.position.spaces[space] as SpaceState;
  }

  unitsIn(space: string): readonly Counter[] {
    return this.at(space).units ?? NOBODY;
  }

  /** The side whose units stand in a space. */
  occupant(space: string): Side | undefined {
    const first = this.at(space).units?.[0];
    return first === undefined ? undefined : this.world.sideOf(first);
  }

  ownUnits(side: Side, space: string): readonly Counter[] {
    return this.occupant(space) === side ? this.unitsIn(space) : NOBODY;
  }

  hasEnemy(side: Side, space: string): boolean {
    return this.occupant(space) === enemyOf(side);
  }

  /** Whether a space is next to enemy units. */
  facesEnemy(side: Side, space: string): boolean {
    return this.world.neighbours(space).some((next) => this.hasEnemy(side, next));
  }

  spacesHeldBy(side: Side): string[] {
    return idsOf(this.world.spaces.filter(({ id }) => this.occupant(id) === side));
  }

  unitsOnMap(side: Side): Map<string, readonly Counter[]> {
    return new Map(this.spacesHeldBy(side).map((space) => [space, this.unitsIn(space)]));
  }

  unitsInPlay(side: Side): Map<string, readonly Counter[]> {
    return this.unitsOnMap(side).set('reserve', this.position[side].reserve);
  }

  /** The defenders that would fight: not those that retreated in this action. */
  freshDefenders(space: string): Counter[] {
    return without(this.ownUnits(this.enemy, space), this.action.retreated[space] ?? []);
  }

  roomIn(space: string): number {
    return Math.max(0, STACKING_LIMIT - this.unitsIn(space).length);
  }

  controls(side: Side, space: string): boolean {
    return this.at(space).control === side;
  }

  trenchOf(side: Side, space: string): number {
    return this.at(space).trench?.[side] ?? 0;
  }

  wasPlayed(card: string): boolean {
    return this.position.events[card] !== undefined;
  }

  /** Whether an event with this trait has been played. */
  hasCome(trait: Trait): boolean {
    return this.world.cardsWith(trait).some((card) => this.wasPlayed(card));
  }

  /** K6. */
  get combinedStatus(): number {
    return this.position.cp.war_status + this.position.ap.war_status;
  }

  isNeutral(nation: string): boolean {
    return this.world.nation(nation).entry !== undefined && !this.position.at_war.includes(nation);
  }

  /** G4. */
  isClosed(id: string): boolean {
    const { beach, neutral } = this.world.space(id);
    if (beach) return this.position.beachhead !== id;
    if (neutral === undefined || !this.isNeutral(neutral)) return false;
    return !Object.keys(this.position.events).some((card) => this.world.card(card).opens?.includes(id));
  }

  /** P30: units that stand in their own closed country don't act, and don't starve. */
  isDormant(id: string): boolean {
    return this.world.space(id).neutral !== undefined && this.isClosed(id);
  }

  /** The strength of a side's own fort while it stands, besieged or not; else 0 (F1). */
  fortOf(side: Side, id: string): number {
    const space = this.world.space(id);
    return space.fort && space.side === side && this.at(id).fort !== 'destroyed' ? space.fort : 0;
  }

  isBesieged(space: string): boolean {
    return this.at(space).fort === 'besieged';
  }

  isUnbesiegedEnemyFort(side: Side, space: string): boolean {
    return this.at(space).fort === 'intact' && this.world.space(space).side !== side;
  }

  /** Controlled by the side, or an enemy fort that it besieges (S1, R4). */
  isFriendly(side: Side, space: string): boolean {
    return this.controls(side, space) || (this.isBesieged(space) && this.occupant(space) === side);
  }

  /** Whether supply and SR may run through a space (S1). */
  isPassable(side: Side, space: string): boolean {
    return this.isFriendly(side, space) && !this.hasEnemy(side, space) && !this.isClosed(space);
  }

  /** How many counters of each unit are on the map or in a box. */
  countersInUse(): Force {
    const boxed = SIDES.flatMap((side) => BOXES.flatMap((box) => this.position[side][box]));
    const onMap = this.world.spaces.flatMap(({ id }) => this.unitsIn(id));
    return tally([...onMap, ...boxed].map(unitId));
  }

  unusedCounters(unit: string): number {
    return this.world.unit(unit).count - (this.countersInUse()[unit] ?? 0);
  }
}
