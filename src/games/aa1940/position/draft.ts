import { once, only } from '../../../kit/index.ts';
import { TARGETS, type Target } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { defined, ifAny, type Position, type SpaceState } from './position.ts';
import { Situation } from './situation.ts';

/** A position that is being changed. It leaves the original alone, and shares the spaces that don't change. */
export class Draft extends Situation {
  /** Most drafts change no space, and a copy of the table is most of what one costs. */
  private readonly spaces = once(() => {
    const spaces = { ...this.position.spaces };
    Object.assign(this.position, { spaces });
    return spaces;
  });

  constructor(world: World, original: Position) {
    super(world, { ...original });
  }

  get finished(): Position {
    return defined(this.position);
  }

  set(changes: Partial<Omit<Position, 'spaces'>>): void {
    Object.assign(this.position, changes);
  }

  /** A key that is set to `undefined` is removed. */
  change(id: string, changes: Partial<SpaceState>): void {
    this.spaces()[id] = defined({ ...this.at(id), ...changes });
  }

  setDamage(id: string, target: Target, damage: number): void {
    this.change(id, { damage: ifAny(only({ ...this.at(id).damage, [target]: damage }, TARGETS)) });
  }

  /** A negative amount is paid out. */
  pay(treasury: string, amount: number): void {
    this.set({ treasury: { ...this.position.treasury, [treasury]: this.moneyOf(treasury) + amount } });
  }
}
