import { type Route, stepsOf } from '../../../kit/index.ts';
import type { Fighter, QuestionKind } from '../position/action.ts';
import { type SpaceState, tidySpace } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import { type Counter, enemyOf, isReduced, reduced, type Side, unitId, without } from '../world/pieces.ts';
import type { CombatNews, Event, Grave, Journey, RpCause, Ruling } from './events.ts';

/**
 * A position that is being changed, with what has happened to it.
 * Spaces and lists are shared with the original: replace them, and never change them in place.
 */
export class Draft extends Situation {
  readonly events: Event[] = [];

  constructor({ world, position, traced }: Situation) {
    const copy = { ...position, spaces: { ...position.spaces }, cp: { ...position.cp }, ap: { ...position.ap } };
    super(world, copy);
    this.traced = new Map(traced);
    if (position.action) this.position.action = structuredClone(position.action);
  }

  /** Call it when spaces open or close. Changes made through `change` need no call. */
  retrace(): void {
    this.traced.clear();
  }

  tell(event: Event): void {
    this.events.push(event);
  }

  /** Tells of the combat under way. */
  report(news: CombatNews): void {
    this.tell({ ...news, battle: this.combat.space, attacker: this.active });
  }

  explain(ruling: Ruling, units: readonly Counter[] = [], place = this.combat.space): void {
    this.report({ kind: 'ruled', ruling, units, place });
  }

  /** Stops the action for a question (Q2). `space` is the defending space, if it comes in a combat. */
  ask(seat: Side, kind: QuestionKind, space?: string): void {
    this.action.question = { kind, seat };
    this.tell({ kind: 'asked', side: seat, question: kind, ...(space && { space }) });
  }

  /** Notes what later combats of this action must know (L7, F3). */
  mark(list: 'retreated' | 'sallied', space: string, counters: readonly Counter[]): void {
    this.action[list][space] = [...(this.action[list][space] ?? []), ...counters];
  }

  change(space: string, patch: Partial<SpaceState>): void {
    const before = this.bearingOnSupply(space);
    this.position.spaces[space] = tidySpace(this.world, space, { ...this.at(space), ...patch });
    if (this.bearingOnSupply(space) !== before) this.retrace();
  }

  /** All that a supply line asks of a space. Most moves and losses leave it alone. */
  private bearingOnSupply(space: string): string {
    const { control, fort } = this.at(space);
    return `${control} ${fort} ${this.hasEnemy(control, space)}`;
  }

  /** Sets a unit down in a space or its side's reserve, with no effect on control. */
  put(counter: Counter, place: string): void {
    const camp = this.position[this.world.sideOf(counter)];
    if (place === 'reserve') camp.reserve = [...camp.reserve, counter];
    else this.change(place, { units: [...this.unitsIn(place), counter] });
  }

  lift(counter: Counter, place: string): void {
    const camp = this.position[this.world.sideOf(counter)];
    if (place === 'reserve') camp.reserve = without(camp.reserve, [counter]);
    else this.change(place, { units: without(this.unitsIn(place), [counter]) });
  }

  flip(counter: Counter, place: string): void {
    this.lift(counter, place);
    this.put(isReduced(counter) ? unitId(counter) : reduced(counter), place);
  }

  restore({ counter, space: place }: Fighter): void {
    this.flip(counter, place);
    this.tell({ kind: 'replaced', side: this.world.sideOf(counter), how: 'restore', counter: unitId(counter), place });
  }

  bury(counter: Counter, grave: Grave): void {
    const camp = this.position[this.world.sideOf(counter)];
    camp[grave] = [...camp[grave], unitId(counter)];
    if (unitId(counter) === 'ana') this.followArabs();
  }

  exhume(counter: Counter, grave: Grave): void {
    const camp = this.position[this.world.sideOf(counter)];
    camp[grave] = without(camp[grave], [unitId(counter)]);
  }

  /** Sets a unit down in a space, which it takes with its trench (G3, M6, A6), or in the reserve. */
  enter(counter: Counter, space: string, { isPassing = false } = {}): void {
    const side = this.world.sideOf(counter);
    this.put(counter, space);
    if (space === 'reserve') return;
    this.takeTrench(side, space);
    if (unitId(counter) !== 'ana') this.occupy(side, space);
    else if (!isPassing) this.followArabs();
    if (side === 'cp' && this.position.beachhead === space) {
      this.position.beachhead = null;
      this.retrace();
      this.tell({ kind: 'beachhead-lost', space });
    }
  }

  /** G3, by any unit but `ana`. */
  private occupy(side: Side, space: string): void {
    if (side === 'ap' && this.position.ana_holds === space) this.position.ana_holds = null;
    if (!this.fortOf(enemyOf(side), space)) this.capture(side, space);
  }

  /** N6: `ana` holds a CP space for only as long as it stands there. Call it when it has come to rest, or is gone. */
  followArabs(): void {
    const { position } = this;
    const space = this.world.spaces.find(({ id }) => this.unitsIn(id).some((counter) => unitId(counter) === 'ana'))?.id;
    if (position.ana_holds !== null && position.ana_holds !== space) {
      this.capture('cp', position.ana_holds);
      position.ana_holds = null;
    }
    if (space === undefined || this.controls('ap', space) || this.fortOf('cp', space)) return;
    this.capture('ap', space);
    if (this.unitsIn(space).length === 1) position.ana_holds = space;
  }

  /** Takes the active side's units along a path, entering each of its spaces after the first. */
  march(how: Journey, counters: readonly Counter[], path: Route, during?: string): void {
    this.tell({ kind: 'went', side: this.active, how, units: counters, path, ...(during && { during }) });
    for (const [index, [from, to]] of stepsOf(path).entries()) {
      for (const counter of counters) {
        this.lift(counter, from);
        this.enter(counter, to, { isPassing: index < path.length - 2 });
      }
    }
  }

  /** G3. */
  capture(side: Side, space: string, isCutOff = false): void {
    if (this.controls(side, space)) return;
    this.change(space, { control: side });
    if (this.world.space(space).vp) this.position.vp += side === 'cp' ? 1 : -1;
    this.tell({ kind: 'captured', side, space, isCutOff });
  }

  /** M6. */
  takeTrench(side: Side, space: string): void {
    const level = this.trenchOf(enemyOf(side), space);
    if (level === 0) return;
    this.change(space, { trench: { [side]: level - 1 } });
    this.tell({ kind: 'trench-taken', side, space, level: level - 1 });
  }

  /** F4. `during` is the defending space, if it falls in a combat. */
  destroyFort(space: string, during?: string): void {
    this.change(space, { fort: 'destroyed' });
    this.tell({ kind: 'fort-fell', space, ...(during && { during }) });
    const side = this.occupant(space);
    if (this.unitsIn(space).some((counter) => unitId(counter) === 'ana')) this.followArabs();
    else if (side && side !== this.world.space(space).side) this.capture(side, space);
  }

  /** K8. */
  scoreFor(card: string, change: number): void {
    this.position.vp += change;
    this.tell({ kind: 'card-vp', change, card });
  }

  /** A pool never goes below nothing. */
  addRp(side: Side, pool: string, points: number, cause: RpCause): void {
    const { [pool]: held = 0, ...others } = this.position[side].rp;
    const amount = Math.max(points, -held);
    if (amount === 0) return;
    this.position[side].rp = held + amount > 0 ? { ...others, [pool]: held + amount } : others;
    this.tell({ kind: 'rp', side, pool, amount, cause });
  }

  /** Pays for so many steps of a unit (E6). */
  spend(counter: Counter, steps: number): void {
    const { side, rp } = this.world.nationOf(counter);
    this.addRp(side, rp ?? '', -steps * this.world.stepCost(counter), 'spent');
  }

  addWarStatus(side: Side, gain = 0): void {
    if (gain === 0) return;
    this.position[side].war_status += gain;
    this.tell({ kind: 'war-status', side, gain, total: this.position[side].war_status });
  }
}
