import { sizeOf } from '../../../kit/index.ts';
import { addAll, type Counts, removeAll } from '../world/counts.ts';
import { Situation } from './situation.ts';

/** A position that is being changed, in place. */
export class Draft extends Situation {
  /** Adds units to an army, which is raised `at` a place if it is new. */
  enlist(key: string, at: string, units: Readonly<Counts>): void {
    this.position.armies[key] ??= { at, units: {}, losses: 0 };
    addAll(this.army(key).units, units);
  }

  station(nation: string, space: string, units: Readonly<Counts>): void {
    if (sizeOf(units) === 0) return;
    const state = this.space(space);
    state.units ??= {};
    state.units[nation] ??= {};
    addAll(state.units[nation], units);
  }

  withdraw(nation: string, space: string, units: Readonly<Counts>): void {
    const state = this.space(space);
    if (!state.units?.[nation]) return;
    removeAll(state.units[nation], units);
    if (sizeOf(state.units[nation]) === 0) delete state.units[nation];
    if (Object.keys(state.units).length === 0) delete state.units;
  }
}
