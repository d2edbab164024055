import type { Line } from '../../base/lines.ts';
import type { Remark } from '../../kit/contract.ts';
import { type Counter, unitId, without } from './counters.ts';
import type { GameEvent, Grave, RpCause } from './events.ts';
import type { Game } from './game.ts';
import { controls, fortOf, hasEnemy, occupant, stateOf, tidySpace, trenchOf, unitsIn } from './ground.ts';
import type { Position, Scene, SpaceState } from './position.ts';
import { enemyOf, type Side } from './sides.ts';
import type { Objection } from './speech.ts';
import { Supply } from './supply.ts';

/**
 * A working copy of a position, with what happened to it and what was refused on the way.
 * `check` and `resolve` run the same code over one, so they can't disagree.
 * Spaces and lists are shared with the original: replace them, and never change them in place.
 */
export class Draft implements Scene {
  readonly game: Game;
  readonly position: Position;
  readonly events: GameEvent[] = [];
  readonly refusals: Remark[] = [];
  readonly warnings: Remark[] = [];
  private traced: Supply | undefined;

  constructor({ game, position }: Scene) {
    this.game = game;
    this.position = { ...position, spaces: { ...position.spaces }, cp: { ...position.cp }, ap: { ...position.ap } };
    if (position.action) this.position.action = structuredClone(position.action);
  }

  /** Supply as the board stands. */
  get supply(): Supply {
    this.traced ??= new Supply(this);
    return this.traced;
  }

  /** Call it when spaces open or close. Changes made through `change` need no call. */
  retrace(): void {
    this.traced = undefined;
  }

  tell(event: GameEvent): void {
    this.events.push(event);
  }

  /** Records the objection to a line, if there is one, and says whether there was. */
  refuses(line: Line | undefined, objection: Objection | undefined): boolean {
    if (objection) this.refusals.push(line ? { line: line.number, ...objection } : objection);
    return objection !== undefined;
  }

  warn(line: Line | undefined, objection: Objection | undefined): void {
    if (objection) this.warnings.push(line ? { line: line.number, ...objection } : objection);
  }

  change(space: string, patch: Partial<SpaceState>): void {
    const before = this.bearingOnSupply(space);
    this.position.spaces[space] = tidySpace(this.game, space, { ...stateOf(this, space), ...patch });
    if (this.bearingOnSupply(space) !== before) this.retrace();
  }

  /** All that a supply line asks of a space. Most moves and losses leave it alone. */
  private bearingOnSupply(space: string): string {
    const { control, fort } = stateOf(this, space);
    return `${control} ${fort} ${hasEnemy(this, control, space)}`;
  }

  /** Sets a unit down in a space or its side's reserve, with no effect on control. */
  put(counter: Counter, place: string): void {
    const camp = this.position[this.game.sideOf(counter)];
    if (place === 'reserve') camp.reserve = [...camp.reserve, counter];
    else this.change(place, { units: [...unitsIn(this, place), counter] });
  }

  lift(counter: Counter, place: string): void {
    const camp = this.position[this.game.sideOf(counter)];
    if (place === 'reserve') camp.reserve = without(camp.reserve, [counter]);
    else this.change(place, { units: without(unitsIn(this, place), [counter]) });
  }

  bury(counter: Counter, grave: Grave): void {
    const camp = this.position[this.game.sideOf(counter)];
    camp[grave] = [...camp[grave], unitId(counter)];
  }

  exhume(counter: Counter, grave: Grave): void {
    const camp = this.position[this.game.sideOf(counter)];
    camp[grave] = without(camp[grave], [unitId(counter)]);
  }

  /** Sets a unit down in a space, which it takes with its trench (G3, M6, A6). */
  enter(counter: Counter, space: string): void {
    const side = this.game.sideOf(counter);
    this.put(counter, space);
    this.takeTrench(side, space);
    if (unitId(counter) !== 'ana' && !fortOf(this, enemyOf(side), space)) this.capture(side, space);
    if (side === 'cp' && this.position.beachhead === space) {
      this.position.beachhead = null;
      this.retrace();
      this.tell({ kind: 'beachhead-lost', space });
    }
  }

  /** Takes units along a path, entering each of its spaces after the first. */
  march(counters: readonly Counter[], path: readonly string[]): void {
    for (const [index, space] of path.slice(1).entries()) {
      for (const counter of counters) {
        this.lift(counter, path[index] as string);
        this.enter(counter, space);
      }
    }
  }

  /** G3. */
  capture(side: Side, space: string, isCutOff = false): void {
    if (controls(this, side, space)) return;
    this.change(space, { control: side });
    if (this.game.space(space).vp) this.position.vp += side === 'cp' ? 1 : -1;
    this.tell({ kind: 'captured', side, space, isCutOff });
  }

  /** M6. */
  takeTrench(side: Side, space: string): void {
    const level = trenchOf(this, enemyOf(side), space);
    if (level === 0) return;
    this.change(space, { trench: { [side]: level - 1 } });
    this.tell({ kind: 'trench-taken', side, space, level: level - 1 });
  }

  /** F4. `during` is the defending space, if it falls in a combat. */
  destroyFort(space: string, during?: string): void {
    this.change(space, { fort: 'destroyed' });
    this.tell({ kind: 'fort-fell', space, ...(during && { during }) });
    const side = occupant(this, space);
    const takesControl = unitsIn(this, space).some((counter) => unitId(counter) !== 'ana');
    if (side && side !== this.game.space(space).side && takesControl) this.capture(side, space);
  }

  /** A pool never goes below nothing. */
  addRp(side: Side, pool: string, points: number, cause: RpCause): void {
    const { [pool]: held = 0, ...others } = this.position[side].rp;
    const amount = Math.max(points, -held);
    if (amount === 0) return;
    this.position[side].rp = held + amount > 0 ? { ...others, [pool]: held + amount } : others;
    this.tell({ kind: 'rp', side, pool, amount, cause });
  }

  addWarStatus(side: Side, gain = 0): void {
    if (gain === 0) return;
    this.position[side].war_status += gain;
    this.tell({ kind: 'war-status', side, gain, total: this.position[side].war_status });
  }
}
