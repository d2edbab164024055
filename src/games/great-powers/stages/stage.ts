/** A stage being resolved, and the changes that all its parts make in the same way. */

import { type Phrase, phrase, type Values } from '../../../base/phrase.ts';
import type { Submissions } from '../../../kit/contract.ts';
import type { Command, GainCause, GameEvent, LossCause } from '../events.ts';
import { inTenths, sizeOf, withoutUnits, withUnits } from '../forces.ts';
import type { Order, OrderOf } from '../order.ts';
import {
  armyOf,
  draftOf,
  familyOf,
  type Position,
  type Province,
  powerOf,
  provinceOf,
  type Units,
} from '../position.ts';
import { precedence } from '../realm.ts';
import { allegianceOf, type World } from '../world.ts';

export interface Given<Kind extends Order = Order> {
  readonly family: string;
  readonly power: string;
  readonly line: number;
  readonly order: Kind;
}

export interface Stage {
  readonly world: World;
  /** Seniority and vote weights are read here (G5). */
  readonly start: Position;
  readonly now: Position;
  /** By turn order, then seniority, then line (M3, M10). */
  readonly orders: readonly Given[];
  readonly events: GameEvent[];
}

export function openStage(world: World, start: Position, submissions: Submissions<Order>): Stage {
  const orders = precedence(world, start).flatMap((family) => {
    const power = allegianceOf(world, family);
    return (submissions[family] ?? []).map(({ number, order }) => ({ family, power, line: number, order }));
  });
  return { world, start, now: draftOf(start), orders, events: [] };
}

export function ordersOf<Type extends Order['type']>(stage: Stage, ...types: readonly Type[]): Given<OrderOf<Type>>[] {
  return stage.orders.filter((given): given is Given<OrderOf<Type>> => types.some((type) => type === given.order.type));
}

/** Tells a family, and no other, what became of its line. */
export function tell(stage: Stage, { family, line }: Given, code: string, values?: Values): void {
  stage.events.push({ kind: 'fate', family, line, fate: phrase(code, values) });
}

export function credit(stage: Stage, family: string, amount: number, label: Phrase): void {
  familyOf(stage.now, family).treasury += amount;
  stage.events.push({ kind: 'money', family, amount, label });
}

export function charge(stage: Stage, family: string, amount: number, label: Phrase): void {
  if (amount > 0) credit(stage, family, -amount, label);
}

// G6: the bounds of influence, freedom, loyalty and population.

export function shiftInfluence(stage: Stage, family: string, change: number, label: Phrase): void {
  const house = familyOf(stage.now, family);
  const amount = Math.max(change, 1 - house.influence);
  if (amount === 0) return;
  house.influence += amount;
  stage.events.push({ kind: 'influence', family, amount, label });
}

function asPercent(value: number): number {
  return Math.min(100, Math.max(0, value));
}

export function shiftFreedom(stage: Stage, power: string, change: number): void {
  const state = powerOf(stage.now, power);
  state.freedom = asPercent(state.freedom + change);
}

export function shiftLoyalty(province: Province, change: number): void {
  province.loyalty = asPercent((province.loyalty ?? 0) + change);
}

export function shiftPopulation(province: Province, change: number): void {
  province.population = Math.max(1, inTenths(province.population + change) / 10);
}

export function commandOf(position: Position, army: string): Command {
  return { army, commander: armyOf(position, army).commander };
}

export function gainUnits(stage: Stage, id: string, units: Units, cause: GainCause): void {
  if (sizeOf(units) === 0) return;
  const army = armyOf(stage.now, id);
  army.units = withUnits(army.units, units);
  stage.events.push({ kind: 'gained', ...commandOf(stage.now, id), cause, place: army.at, units });
}

/** A guard outlives only a recall (U5). An army vanishes with its last unit (A7), and its siege with it (O7). */
export function loseUnits(stage: Stage, id: string, units: Units, cause: LossCause): void {
  if (sizeOf(units) === 0) return;
  const { now, world } = stage;
  const army = armyOf(now, id);
  army.units = withoutUnits(army.units, units);
  if (units.guard && cause !== 'recalled') familyOf(now, army.commander).guard = false;
  const vanished = sizeOf(army.units) === 0;
  stage.events.push({ kind: 'lost', ...commandOf(now, id), cause, place: army.at, units, vanished });
  if (!vanished) return;
  delete now.armies[id];
  for (const place of world.provinces) {
    const province = provinceOf(now, place);
    if (province.siege === id) delete province.siege;
  }
}

export function loseArmy(stage: Stage, id: string, cause: LossCause): void {
  const army = stage.now.armies[id];
  if (army) loseUnits(stage, id, army.units, cause);
}

export function sendGuardHome(stage: Stage, id: string): void {
  if (stage.now.armies[id]?.units.guard) loseUnits(stage, id, { guard: 1 }, 'recalled');
}
