/** Follows a submission as if every order succeeded: where each move starts, and the few faults that refuse it (T4). */

import { phrase, type Values } from '../../base/phrase.ts';
import type { OrderLine, Remark } from '../../kit/contract.ts';
import { totalOf } from './counts.ts';
import type { Force, Order, OrderOf } from './order.ts';
import { slotOfArmy } from './position.ts';
import type { Realm } from './realm.ts';
import { thePlace } from './speech.ts';
import type { World } from './world.ts';

export interface Itinerary {
  /** The same lines, with each move's start and every space on its way. */
  readonly lines: readonly OrderLine<Order>[];
  readonly refusals: readonly Remark[];
}

export function itineraryOf(realm: Realm, nation: string, lines: readonly OrderLine<Order>[]): Itinerary {
  const planner = new Planner(realm, nation);
  return { lines: lines.map((line) => ({ ...line, order: planner.follow(line) })), refusals: planner.refusals };
}

/** Puts in the province of a city that a route over land leaves or enters. Nothing, where that doesn't join the two. */
function leg(world: World, from: string, to: string): string[] | undefined {
  if (world.adjoins(from, to)) return [to];
  if (from === to || world.isSea(from) || world.isSea(to)) return undefined;
  const spaces = [...new Set([from, world.provinceOf(from), world.provinceOf(to), to])];
  const steps = spaces.slice(1);
  return steps.every((space, index) => world.adjoins(spaces[index] as string, space)) ? steps : undefined;
}

class Planner {
  readonly refusals: Remark[] = [];
  private readonly armies = new Map<number, { at: string; units: number }>();
  private line = 0;
  private firstMove: number | undefined;

  constructor(
    private readonly realm: Realm,
    private readonly nation: string,
  ) {
    for (const key of realm.armiesOf(nation)) {
      const { at, units } = realm.army(key);
      this.armies.set(slotOfArmy(key), { at, units: totalOf(units) });
    }
  }

  follow({ number, order }: OrderLine<Order>): Order {
    this.line = number;
    if (order.kind === 'move' || order.kind === 'raid') this.firstMove ??= number;
    if ((order.kind === 'recruit' || order.kind === 'reinforce') && this.firstMove !== undefined) {
      this.refuse('R4', 'melchior.recruit-late', { line: this.firstMove });
    }
    switch (order.kind) {
      case 'move':
        return this.move(order);
      case 'sail':
        this.sail(order);
        break;
      case 'recruit':
        this.change(order.into, totalOf(order.units), order.at);
        break;
      case 'transfer':
        this.change(order.from, -totalOf(order.units));
        this.change(order.to, totalOf(order.units), 'garrison' in order.from ? order.from.garrison : undefined);
        break;
      case 'reinforce':
        this.change(order, totalOf(order.units));
        break;
      case 'lend':
        this.change(order, -totalOf(order.units));
        break;
      case 'disband':
        this.change(order, Number.NEGATIVE_INFINITY);
        break;
      case 'raze':
        this.leaveRuins(order.place);
        break;
      default:
        if ('army' in order) this.change(order, 0);
    }
    return order;
  }

  private refuse(rule: string, code: string, values: Values): void {
    this.refusals.push({ line: this.line, reason: phrase(code, values), rules: [rule] });
  }

  /** Notes units joining or leaving a force. `createdAt` is where the order would raise the army, if it can. */
  private change(force: Force, units: number, createdAt?: string): void {
    if (!('army' in force)) return;
    const army = this.armies.get(force.army);
    const limit = this.realm.nation(this.nation).armyLimit;
    if (createdAt !== undefined && !army?.units) {
      if (force.army > limit) this.refuse('A1', 'melchior.no-slot', { army: force.army, limit });
      this.armies.set(force.army, { at: createdAt, units });
    } else if (army) {
      army.units = Math.max(0, army.units + units);
    } else {
      this.refuse('A1', 'melchior.no-army', { army: force.army, armies: [...this.armies.keys()] });
    }
  }

  /** Z5. */
  private leaveRuins(city: string): void {
    if (this.realm.space(city).owner === this.nation) return;
    for (const army of this.armies.values()) {
      if (army.at === city) army.at = this.realm.world.provinceOf(city);
    }
  }

  private move(order: OrderOf<'move'>): Order {
    for (const army of order.armies) this.change({ army }, 0);
    const armies = order.armies.flatMap((slot) => this.armies.get(slot) ?? []);
    const from = armies[0]?.at;
    if (from === undefined || armies.length < order.armies.length) return order;
    const elsewhere = armies.find(({ at }) => at !== from);
    let route = order.route;
    if (elsewhere) {
      this.refuse('M6', 'melchior.start-apart', {
        armies: order.armies,
        place: thePlace(from),
        other: thePlace(elsewhere.at),
      });
    } else if (order.from !== undefined && order.from !== from) {
      this.refuse('M3', 'melchior.wrong-start', {
        army: order.armies[0],
        place: thePlace(from),
        from: thePlace(order.from),
      });
    } else {
      // "Anjou -> Normandy" names the start too.
      route = this.filled(from, route.length > 1 && route[0] === from ? route.slice(1) : route);
    }
    for (const army of armies) army.at = route.at(-1) ?? from;
    return { ...order, from, route };
  }

  private filled(start: string, route: readonly string[]): readonly string[] {
    const spaces: string[] = [];
    for (const to of route) {
      const from = spaces.at(-1) ?? start;
      const steps = leg(this.realm.world, from, to);
      if (!steps) {
        this.refuseGap('M1', from, to, () => true);
        return route;
      }
      spaces.push(...steps);
    }
    return spaces;
  }

  private sail({ from, route }: OrderOf<'sail'>): void {
    const { world } = this.realm;
    const spaces = [from, ...route];
    const province = spaces.find((space) => world.isProvince(space));
    const gap = route.findIndex((to, index) => !world.adjoins(spaces[index] as string, to));
    if (province) {
      const port = world.cityOf(province);
      this.refuse('F3', 'melchior.sail-overland', { place: thePlace(province), port: port ? thePlace(port) : null });
    } else if (gap >= 0) {
      const goal = route[gap] as string;
      this.refuseGap(
        'F3',
        spaces[gap] as string,
        goal,
        (_, to) => world.isSea(to) || (to === goal && world.isCity(to)),
      );
    }
  }

  private refuseGap(rule: string, from: string, to: string, mayStep: (from: string, to: string) => boolean): void {
    if (from === to) {
      this.refuse(rule, 'melchior.already-there', { place: thePlace(to) });
      return;
    }
    const { world } = this.realm;
    const anyWay = world.routesFrom(from, mayStep).get(to) ?? [];
    const isOpen = (here: string, next: string): boolean =>
      mayStep(here, next) && (next === to || this.realm.mayEnter(this.nation, next));
    const openWay = world.routesFrom(from, isOpen).get(to);
    const shortest = openWay?.length === anyWay.length ? openWay : anyWay;
    this.refuse(rule, 'melchior.gap', { from: thePlace(from), to: thePlace(to), route: shortest.map(thePlace) });
  }
}
