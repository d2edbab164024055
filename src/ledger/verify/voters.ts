/** Which seats have a say in a vote, as far as the ledger has got. */

import type { Seat } from '../../kit/contract.ts';
import type { Entry } from '../chain.ts';
import { demand } from './findings.ts';

export class Voters {
  /** By seat: whether a person sits there, and not a bot or nobody. */
  private readonly hasPerson = new Map<Seat, boolean>();
  /** Seats that are up for substitution. Their players may still agree, but need not. */
  private readonly offered = new Set<Seat>();
  private isHandover = false;

  follow({ type, fields }: Entry): void {
    if (type !== 'seating') this.isHandover = type === 'moderation' && fields.act === 'handover';
    if (type === 'seating' && fields.event !== 'readdressed') this.seat(fields.seats, fields.event === 'seated');
    if (type === 'resolution') this.meet(Object.keys(fields.orders));
    if (type === 'submission' && fields.by === 'player') this.offered.delete(fields.seat);
    if (type === 'table' && fields.act === 'seat-offered') for (const seat of fields.seats) this.offered.add(seat);
  }

  get seats(): Seat[] {
    return [...this.hasPerson.keys()];
  }

  isPlayed(seat: Seat): boolean {
    return this.hasPerson.get(seat) === true;
  }

  hasSay(seat: Seat): boolean {
    return this.isPlayed(seat) && !this.offered.has(seat);
  }

  requirePlayed(seats: readonly Seat[]): void {
    this.meet(seats);
    demand(
      seats.length > 0 && seats.every((seat) => this.isPlayed(seat)),
      `it agrees for [${seats}], where no person sits`,
    );
  }

  /** A seat doesn't lose its say by being left out of the seatings. */
  private meet(seats: readonly Seat[]): void {
    for (const seat of seats) this.hasPerson.set(seat, this.hasPerson.get(seat) ?? true);
  }

  private seat(seats: readonly Seat[], isPerson: boolean): void {
    for (const seat of seats) {
      this.hasPerson.set(seat, isPerson);
      // A handover seats the same people again, and a seat that is offered stays so.
      if (!this.isHandover) this.offered.delete(seat);
    }
  }
}
