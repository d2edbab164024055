import { minus, minusForces, plus, withForce } from '../../../kit/index.ts';
import type { Force, Forces, Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { isContested, type Position, type SpaceState } from './position.ts';
import { Situation } from './situation.ts';

/** A position that is being changed. It copies only the spaces that change, and leaves the original alone. */
export class Draft extends Situation {
  private readonly spaces: Record<string, SpaceState>;

  constructor(world: World, original: Position) {
    const spaces = { ...original.spaces };
    super(world, { ...original, spaces });
    this.spaces = spaces;
  }

  set(changes: Partial<Omit<Position, 'spaces'>>): void {
    Object.assign(this.position, changes);
  }

  change(id: string, changes: Partial<Omit<SpaceState, 'contested'>>): void {
    const state = { ...this.at(id), ...changes };
    state.contested = isContested(this.world, id, state);
    this.spaces[id] = state;
  }

  station(power: Power, id: string, force: Force): void {
    this.change(id, { units: withForce(this.at(id).units, power, force) });
  }

  add(power: Power, id: string, force: Force): void {
    this.station(power, id, plus(this.forceOf(power, id), force));
  }

  remove(power: Power, id: string, force: Force): void {
    this.station(power, id, minus(this.forceOf(power, id), force));
  }

  removeForces(id: string, forces: Forces): void {
    this.change(id, { units: minusForces(this.at(id).units, forces) });
  }

  /** A negative amount is paid out. */
  pay(power: Power, amount: number): void {
    this.set({ treasury: { ...this.position.treasury, [power]: this.moneyOf(power) + amount } });
  }
}
