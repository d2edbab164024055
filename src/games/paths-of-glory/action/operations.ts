/** An action's operations: activation, moves, and the attacks to come (A8 to A10). */

import { distinct } from '../../../base/collections.ts';
import type { Line } from '../../../base/lines.ts';
import { actionOf } from '../combat/engagement.ts';
import type { Counter } from '../counters.ts';
import { Draft } from '../draft.ts';
import { hasVerb, type LineOf, type Lines, type UnitRef } from '../orders/order.ts';
import { countersOf, foreignUnitObjection, pick, type Stock } from '../orders/picking.ts';
import type { Fighter } from '../position.ts';
import { forceName, type Objection, object, placeName } from '../speech.ts';
import { Activations } from './activation.ts';
import { forceFor, queueAttacks, type WrittenAttack } from './attack-orders.ts';
import { diggingObjection, pathObjection } from './movement.ts';
import { missingUnit, Traffic, takeFrom, unitsOnMap } from './stock.ts';

const MOVED_ALREADY = { rule: 'M1', key: 'moves-twice' };

interface March {
  readonly line: LineOf<'move' | 'entrench'>;
  readonly units: readonly Fighter[];
}

/** Makes the moves and queues the attacks. It returns the armies that will roll to entrench. */
export function operate(draft: Draft, lines: Lines): Fighter[] {
  return new Operations(draft).run(lines);
}

class Operations {
  /** The position before any move, on which activation and the first test of supply rest (S4). */
  private readonly start: Draft;
  private readonly whole: Stock;
  private readonly free: Map<string, readonly Counter[]>;
  private readonly activations: Activations;
  private readonly traffic = new Traffic();
  private readonly diggers: Fighter[] = [];

  constructor(private readonly draft: Draft) {
    this.start = new Draft(draft);
    this.whole = unitsOnMap(draft, draft.position.active);
    this.free = new Map(this.whole);
    this.activations = new Activations(draft, this.start);
  }

  run(lines: Lines): Fighter[] {
    const { draft, activations } = this;
    const action = actionOf(draft);
    const marches: March[] = [];
    const attacks: WrittenAttack[] = [];
    // In the order written, so that of two lines that clash it is the later that is refused.
    for (const line of lines) {
      if (hasVerb(line, 'move', 'entrench')) marches.push(...this.planMarch(line));
      if (hasVerb(line, 'attack')) attacks.push(...this.planAttack(line));
      if (hasVerb(line, 'activate')) action.open = distinct([...action.open, ...this.activateForLater(line)]);
    }
    activations.pay(action.ops);

    for (const march of marches) this.carryOut(march);
    this.traffic.checkStacking(draft);
    this.traffic.checkSieges(draft, draft.position.active);
    for (const space of activations.spacesFor('attack')) action.ready[space] = this.suppliedAtStart(space);
    queueAttacks(draft, attacks, lines);
    return this.diggers;
  }

  private suppliedAtStart(space: string): Counter[] {
    return (this.whole.get(space) ?? []).filter((counter) => this.start.supply.reaches(counter, space));
  }

  private planMarch(line: LineOf<'move' | 'entrench'>): March[] {
    const { draft, whole, free } = this;
    const { game, position } = draft;
    if (draft.refuses(line, foreignUnitObjection(game, position.active, line.order.units))) return [];
    const whyMissing = (ref: UnitRef): Objection => missingUnit(whole, ref, MOVED_ALREADY);
    const picked = pick(game, line.order.units, free, whyMissing);
    if (!picked.ok) {
      draft.refuses(line, picked.error);
      return [];
    }
    const spaces = distinct(picked.value.map((fighter) => fighter.space));
    const isScattered = line.order.verb === 'move' && spaces.length > 1;
    if (isScattered && draft.refuses(line, object('M1', 'move-scattered', { where: spaces.map(placeName) }))) return [];
    takeFrom(free, picked.value);
    return spaces.every((space) => this.activations.activate(line, space, 'move'))
      ? [{ line, units: picked.value }]
      : [];
  }

  private planAttack(line: LineOf<'attack'>): WrittenAttack[] {
    const { draft, activations } = this;
    const moving = line.order.from.find((space) => activations.purposeOf(space) === 'move');
    if (moving && !activations.activate(line, moving, 'attack')) return [];
    const force = forceFor(this.start, line.order, this.free);
    if (!force.ok) {
      draft.refuses(line, force.error);
      return [];
    }
    takeFrom(this.free, force.value);
    const spaces = distinct(force.value.map((fighter) => fighter.space));
    return spaces.every((space) => activations.activate(line, space, 'attack')) ? [{ line, force: force.value }] : [];
  }

  private activateForLater(line: LineOf<'activate'>): string[] {
    return line.order.spaces.filter((space) => {
      const there = this.whole.get(space) ?? [];
      const values = { place: placeName(space), force: forceName(there) };
      if (there.length === 0) return !this.draft.refuses(line, object('', 'nobody-there', values));
      if (this.suppliedAtStart(space).length === 0)
        return !this.draft.refuses(line, object('S4', 'unsupplied', values));
      return this.activations.activate(line, space, 'attack');
    });
  }

  private carryOut({ line, units }: March): void {
    const { draft, start } = this;
    const cutOff = units.find(
      ({ counter, space }) => ![start, draft].every(({ supply }) => supply.reaches(counter, space)),
    );
    if (cutOff) {
      draft.refuses(
        line,
        object('S4', 'unsupplied', { force: forceName([cutOff.counter]), place: placeName(cutOff.space) }),
      );
    } else if (line.order.verb === 'move') {
      this.move(line, countersOf(units), [(units[0] as Fighter).space, ...line.order.path]);
    } else {
      for (const army of units) {
        if (!draft.refuses(line, diggingObjection(draft, army, this.diggers))) this.diggers.push(army);
      }
    }
  }

  private move(line: Line, units: readonly Counter[], path: readonly string[]): void {
    const { draft } = this;
    const end = path.at(-1) as string;
    const isAttacking = this.activations.purposeOf(end) === 'attack';
    const inTheWay = isAttacking ? object('M1', 'stop-in-attack', { place: placeName(end) }) : undefined;
    if (draft.refuses(line, pathObjection(draft, units, path) ?? inTheWay)) return;
    draft.tell({ kind: 'went', side: draft.position.active, how: 'move', units, path });
    draft.march(units, path);
    this.traffic.note(line, path);
    const stranded = units.filter((counter) => !draft.supply.reaches(counter, end));
    if (stranded.length > 0) {
      draft.warn(line, object('S1', 'ends-unsupplied', { force: forceName(stranded), place: placeName(end) }));
    }
  }
}
