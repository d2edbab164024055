/** A mail may go on into a later part of the turn, whose lines are read from where the first part leaves things. */

import type { OrderLine, Rules, Seat } from '../contract.ts';
import type { PlainLine } from './headings.ts';

export interface Parting<Order> {
  readonly position: unknown;
  /** The index of the later part's first line. Its number won't do, since held lines may share one. */
  readonly from: number;
  /** The order for which that line stands, where it is only a heading. */
  readonly implied?: OrderLine<Order>;
}

/** Watches a mail's orders for the place where a later part begins. */
export class Parter<Order> {
  found: Parting<Order> | undefined;
  /** Each try is as costly as a check, and more orders would not lift the bar. */
  private hasTriedHeading = false;

  constructor(
    private readonly rules: Rules<unknown, Order>,
    private readonly position: unknown,
    private readonly seat: Seat,
    private readonly lines: readonly PlainLine[],
  ) {}

  /** For the orders so far, once this line has added to them. */
  afterLine(line: PlainLine, orders: readonly OrderLine<Order>[]): void {
    const part = this.rules.laterPart?.(this.position, this.seat, orders);
    if (part) this.found = { position: part.position, from: this.lines.indexOf(line) + 1 };
  }

  /** Whether the later part begins at this heading, below these orders. */
  beginsAt(line: PlainLine, above: readonly OrderLine<Order>[]): boolean {
    const { number, typed, begins } = line;
    if (begins === undefined || this.hasTriedHeading) return false;
    this.hasTriedHeading = true;
    const { rules, position, seat } = this;
    const reading = rules.readLine(begins, position, seat);
    if (reading.is !== 'order') return false;
    const implied = { number, text: begins, typed, order: reading.order };
    const part = rules.laterPart?.(position, seat, [...above, implied]);
    if (part && !part.isBarred) this.found = { position: part.position, from: this.lines.indexOf(line), implied };
    return this.found !== undefined;
  }

  /** A heading with no turn order under it may mean "to follow", so it begins nothing. */
  impliedBy(later: readonly OrderLine<Order>[]): OrderLine<Order> | undefined {
    if (!this.found?.implied) return undefined;
    const orders = later.map(({ order }) => order);
    const classes = this.rules.classify(this.found.position, this.seat, orders);
    return classes.includes('turn') ? this.found.implied : undefined;
  }
}
