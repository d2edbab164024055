/** That a game with an auction went to the sides and the options that its bids gave. */

import { BIDDERS } from '../../kit/auction/bidders.ts';
import { biddingSchema } from '../../kit/auction/bidding.ts';
import { auctionRules } from '../../kit/auction/rules.ts';
import { settlementOf } from '../../kit/auction/sale.ts';
import type { Seat } from '../../kit/contract.ts';
import { type Entry, type EntryOf, hashJson } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import { demandSame } from './difference.ts';
import { demand, type Findings, noteGap } from './findings.ts';
import type { KnownRules } from './rules.ts';

type Seating = FieldsOf<'seating'>;

export class AuctionCheck {
  private isBidding: boolean;
  private readonly holders = new Map<Seat, Omit<Seating, 'seats'>>();
  /** What must follow the auction's entry, before the start of the game. */
  private owed: Seating[] | undefined;

  /** `game` is under the options of its creation. */
  constructor(
    private readonly created: EntryOf<'created'>,
    private readonly game: KnownRules | undefined,
    private readonly findings: Findings,
  ) {
    this.isBidding = created.fields.auction !== undefined;
    demand(!this.isBidding || !created.parts.position, 'a game with an auction starts from no position');
  }

  /** Those that the first turns are played by. */
  get openingRules(): KnownRules | undefined {
    const { game, created } = this;
    const kind = created.fields.auction;
    return game && kind ? { ...game, rules: auctionRules(game.rules, kind) } : game;
  }

  follow({ type, fields }: Entry): void {
    demand(!this.isBidding || type !== 'edit', 'it edits the auction');
    if (type === 'seating' && this.isBidding) this.noteSeating(fields);
    if (!this.owed) return;

    const seating = this.owed.shift();
    demand(type === (seating ? 'seating' : 'resolution'), 'the auction is not followed by its seatings and the start');
    if (seating) demandSame(fields, seating, 'seating', 'it does not seat a bidder as the auction did');
    else this.owed = undefined;
  }

  /** Gives the rules for the rest of the game. `position` is missing where the bids could not be replayed. */
  close({ seq, fields }: EntryOf<'auction'>, position: unknown, revision: number): KnownRules | undefined {
    demand(this.isBidding, 'the game has no auction under way');
    this.isBidding = false;
    this.owed = BIDDERS.map((bidder) => {
      const { event = 'vacated', moderator = false } = this.holders.get(bidder) ?? {};
      return { event, moderator, seats: fields.seats[bidder] };
    });

    const { game, findings } = this;
    const bidding = biddingSchema.optional().parse(position);
    demand(!bidding || bidding.sale, 'by its bids the auction was not over');
    const due = game && bidding && settlementOf(game.rules, this.created.fields.options, bidding);
    // An older revision may have had other terms.
    if (due && (revision === game.revision || hashJson(due) === hashJson(fields))) {
      demandSame(fields, due, 'auction', 'it is not what the bids gave');
      const { winner, bid } = fields.sale;
      findings.notes.push(`The auction gave ${bid.lot} to ${winner}, at a bid of ${bid.amount}.`);
    } else {
      noteGap(findings, `The sides and options of entry ${seq}: the auction could not be held to the rules here.`);
    }
    return game?.under(fields.options);
  }

  private noteSeating({ event, seats, moderator }: Seating): void {
    for (const seat of seats) this.holders.set(seat, { event: event === 'readdressed' ? 'seated' : event, moderator });
  }
}
