import type { ByRole, Code, Dice, OrderLine, Phrase, Submissions, Throw, WithValues } from '../../../kit/index.ts';
import { byKey, clamp, mapValues, minus, only, phrase, plus, ROLES, sizeOf } from '../../../kit/index.ts';
import { Situation } from '../position/situation.ts';
import { type Force, inTenths, UNITS } from '../world/pieces.ts';
import type { Tables } from '../world/scenario.ts';
import type { Command, Event, GainCause, LossCause } from './events.ts';
import { type Order, type OrderWith, withVerb } from './order.ts';

/** A family's order line. */
export interface Given<Name extends Order['verb'] = Order['verb']> extends OrderLine<OrderWith<Name>> {
  readonly family: string;
  readonly power: string;
}

/**
 * The draft on which a stage is resolved, and the changes that all its parts make in the same way, within the bounds of
 * G6. Its records are copies, but lists and `units` are shared with the start, so they are replaced and never changed.
 */
export class Stage extends Situation {
  readonly events: Event[] = [];
  /** By turn order, then seniority, then line (M3, M10). */
  private readonly orders: readonly Given[];

  constructor(
    /** Seniority and vote weights are read here (G5). */
    readonly start: Situation,
    submissions: Submissions<Order>,
    readonly dice: Dice,
  ) {
    const { world, position } = start;
    super(world, {
      ...position,
      powers: copied(position.powers),
      families: copied(position.families),
      armies: copied(position.armies),
      spaces: copied(position.spaces),
    });
    this.orders = start.precedence.flatMap((family) =>
      (submissions[family] ?? []).map((line) => ({ ...line, family, power: world.powerOf(family) })),
    );
  }

  given<Name extends Order['verb']>(...verbs: readonly Name[]): Given<Name>[] {
    return withVerb(this.orders, ...verbs);
  }

  /** Tells a family, and no other, what became of its line. */
  tell<C extends Code>({ family, number }: Given, code: C, ...values: WithValues<C>): void {
    this.events.push({ kind: 'fate', family, line: number, fate: phrase(code, ...values) });
  }

  /** A die whose faces run over one of the scenario's ranges. */
  roll([lowest, highest]: Tables['battleRoll'], die: Omit<Throw, 'min' | 'sides'>): number {
    return this.dice.rollOne({ ...die, min: lowest, sides: highest - lowest + 1 });
  }

  /** B1, N3: one die a side, the attacker's first. */
  rollForSides(kind: 'battle' | 'naval', place: string, by: ByRole<string>): ByRole<number> {
    return byKey(ROLES, (side) => this.roll(this.tables[`${kind}Roll`], { kind, place, by: by[side] }));
  }

  credit(family: string, amount: number, label: Phrase): void {
    this.family(family).treasury += amount;
    this.events.push({ kind: 'money', family, amount, label });
  }

  charge(family: string, amount: number, label: Phrase): void {
    if (amount > 0) this.credit(family, -amount, label);
  }

  /** G6: it never falls below 1. */
  shiftInfluence(family: string, change: number, label: Phrase): void {
    const amount = Math.max(change, 1 - this.family(family).influence);
    if (amount === 0) return;
    this.family(family).influence += amount;
    this.events.push({ kind: 'influence', family, amount, label });
  }

  shiftFreedom(power: string, change: number): void {
    this.power(power).freedom = clamp(this.power(power).freedom + change, 0, 100);
  }

  shiftLoyalty(place: string, change: number): void {
    const province = this.province(place);
    province.loyalty = clamp((province.loyalty ?? 0) + change, 0, 100);
  }

  shiftPopulation(place: string, change: number): void {
    const province = this.province(place);
    province.population = Math.max(1, inTenths(province.population + change) / 10);
  }

  commandOf(army: string): Command {
    return { army, commander: this.army(army).commander };
  }

  gainUnits(id: string, units: Force, cause: GainCause): void {
    if (sizeOf(units) === 0) return;
    const army = this.army(id);
    army.units = only(plus(army.units, units), UNITS);
    this.events.push({ kind: 'gained', ...this.commandOf(id), cause, place: army.at, units });
  }

  /** A guard outlives only a recall (U5). An army vanishes with its last unit (A7), and its siege with it (O7). */
  loseUnits(id: string, units: Force, cause: LossCause): void {
    if (sizeOf(units) === 0) return;
    const army = this.army(id);
    army.units = minus(army.units, units);
    if (units.guard && cause !== 'recalled') this.family(army.commander).guard = false;
    const vanished = sizeOf(army.units) === 0;
    this.events.push({ kind: 'lost', ...this.commandOf(id), cause, place: army.at, units, vanished });
    if (!vanished) return;
    delete this.position.armies[id];
    for (const place of this.provincesWhere(({ siege }) => siege === id)) delete this.province(place).siege;
  }

  loseArmy(id: string, cause: LossCause): void {
    if (this.hasArmy(id)) this.loseUnits(id, this.army(id).units, cause);
  }

  sendGuardHome(id: string): void {
    if (this.army(id).units.guard) this.loseUnits(id, { guard: 1 }, 'recalled');
  }
}

function copied<T extends object>(records: Readonly<Record<string, T>>): Record<string, T> {
  return mapValues(records, (record) => ({ ...record }));
}
