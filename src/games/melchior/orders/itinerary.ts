/** Follows a submission as if every order succeeded: where each move starts, and the few faults that refuse it (T4). */

import type { Code, Remark, ValuesFor } from '../../../kit/index.ts';
import { placeName, refusal, shortestRoutes, sizeOf } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Formation, Order } from '../rules/order.ts';
import type { Counts } from '../world/counts.ts';
import { slotOfArmy } from '../world/pieces.ts';

export class Itinerary {
  readonly refusals: Remark[] = [];
  readonly armies = new Map<number, { at: string; units: number }>();
  /** Orders as they were given, and as they are carried out: a move with every space on its way, a recruit with its place. */
  readonly whole = new Map<Order, Order>();
  /** By army: the line that moves it, and the line that tells it to stand. */
  readonly marching = new Map<number, number>();
  readonly holding = new Map<number, number>();
  /** The armies that a line has raised, and none has yet recruited into. */
  readonly gathering = new Map<number, { place: string; line: number }>();
  /** The line that is being followed. */
  line = 0;
  private firstMove: number | undefined;

  constructor(
    readonly situation: Situation,
    readonly nation: string,
  ) {
    for (const key of situation.armiesOf(nation)) {
      const { at, units } = situation.army(key);
      this.armies.set(slotOfArmy(key), { at, units: sizeOf(units) });
    }
  }

  /** The line is followed on, so that its fault brings no others after it. */
  fault<C extends Code>(code: C, values: ValuesFor<C>, rule: string): void {
    this.refusals.push({ line: this.line, ...refusal(code, values, rule) });
  }

  get hasMoved(): boolean {
    return this.firstMove !== undefined;
  }

  /** Notes that an army moves or raids. */
  setOut(army: number): void {
    this.firstMove ??= this.line;
    this.change({ army });
    const line = this.holding.get(army);
    if (line !== undefined) this.fault('melchior.holds-and-moves', { army, line }, 'M3');
    this.marching.set(army, this.line);
  }

  /** The faults that show only when every line has been followed. */
  finish(): void {
    for (const [army, { line }] of this.gathering) {
      if (!this.armies.get(army)?.units)
        this.refusals.push({ line, ...refusal('melchior.raised-empty', { army }, 'A2') });
    }
  }

  /** R4. */
  recruit(formation: Formation, units: Readonly<Counts>, createdAt?: string): void {
    if (this.firstMove !== undefined) this.fault('melchior.recruit-late', { line: this.firstMove }, 'R4');
    this.change(formation, sizeOf(units), createdAt);
  }

  /** Notes that an order names a force, and the units that join or leave it. `createdAt` is where it would raise an army. */
  change(formation: Formation, units = 0, createdAt?: string): void {
    if (!('army' in formation)) return;
    const slot = formation.army;
    const army = this.armies.get(slot);
    const limit = this.situation.nation(this.nation).armyLimit;
    if (createdAt !== undefined && !army?.units) {
      if (slot > limit) this.fault('melchior.no-slot', { army: slot, limit }, 'A1');
      this.armies.set(slot, { at: createdAt, units });
    } else if (army) {
      army.units = Math.max(0, army.units + units);
    } else {
      this.fault('melchior.no-army', { army: slot, armies: [...this.armies.keys()] }, 'A1');
    }
  }

  /** Two spaces of a route that don't meet. Of the shortest ways between them, an open one is suggested. */
  gap(from: string, to: string, rule: string, mayPass: (space: string) => boolean = () => true): void {
    if (from === to) {
      this.fault('melchior.already-there', { place: placeName(to) }, rule);
      return;
    }
    const exits = (last: string): string[] => this.situation.world.neighbours(last).filter(mayPass);
    const mayEnter = (_: string, next: string): boolean => next === to || this.situation.mayEnter(this.nation, next);
    const anyWay = shortestRoutes({ from, exits }, to).get(to) ?? [];
    const openWay = shortestRoutes({ from, exits, mayEnter }, to).get(to);
    const route = (openWay?.length === anyWay.length ? openWay : anyWay).slice(1).map(placeName);
    this.fault('melchior.gap', { from: placeName(from), to: placeName(to), route }, rule);
  }
}
