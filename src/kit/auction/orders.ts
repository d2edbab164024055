/** The orders of an auction: `bid` and `pass`. */

import { splitComment, withoutBullet } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import type { Bid } from '../auction-terms.ts';
import type { Reading, Rules } from '../contract.ts';
import { type Blank, type Offer, pickNumber, pickOne } from '../offers.ts';
import type { Reader } from '../orders/reader.ts';
import { readVerbFirst } from '../orders/reading.ts';
import { offerPass, pass, type Verb, Verbs } from '../orders/verbs.ts';
import type { Writer } from '../orders/writer.ts';
import { refuse } from '../refusal.ts';
import { vocabularyOfNames } from '../submission/ear.ts';
import { Lexicon } from '../words/lexicon.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { type Auction, type Bidding, rangeOf, standingBid } from './bidding.ts';
import { lotName } from './sale.ts';

/** The lot goes without saying where there is only one, or a bid to beat. */
type BidOrder = { readonly verb: 'bid'; readonly amount: number; readonly lot?: string };
export type AuctionOrder = BidOrder | { readonly verb: 'pass' };

export interface AtAuction {
  readonly position: Bidding;
}

type Words = Vocabulary<AuctionOrder['verb']>;
type Game = Pick<Rules, 'seats' | 'sides' | 'names'>;

const FILLERS = Lexicon.ofKeywords({
  for: ['за', 'на', 'to play', 'to take', 'as', 'on', 'the', 'of', 'is', 'please', 'пожалуйста', ','],
});
const MINUS = Lexicon.ofKeywords({ minus: ['минус', '마이너스', 'negative'] });
const SPEAKER = /^(?:i(?:['’]ll| will)?|my|я|моя|저는|제) +/i;
const VERB_LAST = /^(.+) (입찰\S*)$/;
/** A phone makes a long dash of a minus. */
const DASHED_NUMBER = /(?<=\s)[–—](?=\d)/;
/** "bid - 3" may be 3 or -3. */
const LOOSE_DASH = /[-–—−]\s+\d|\p{L}[-–—−]\d/u;

const HIGHEST_OFFERED = 100;
const RAISES_OFFERED = 10;

const PASS: Verb<{ readonly verb: 'pass' }, unknown, AtAuction, AtAuction> = {
  ...pass,
  help: phrase('auction.help-pass'),
  restate: () => phrase('auction.passes'),
  offer: (turn, out) => offerPass(turn, out).map((offer) => ({ ...offer, title: phrase('auction.offer-pass') })),
};

export class AuctionOrders {
  readonly verbs: Verbs<AuctionOrder, Reader<Words>, AtAuction, AtAuction>;
  readonly vocabulary: Words;

  constructor(
    private readonly auction: Auction,
    private readonly game: Game,
  ) {
    this.verbs = new Verbs({ bid: this.bidVerb(), pass: PASS });
    const money = new Lexicon([['unit', auction.terms.units ?? []]]);
    this.vocabulary = { ...vocabularyOfNames(game.names), verbs: this.verbs.lexicon, money };
  }

  /** "I bid 12" and "12 입찰" are kept as the plain line that they come to. */
  readLine(text: string): Reading<AuctionOrder> {
    const typed = withoutBullet(splitComment(text).order).trim();
    const plain = typed.replace(SPEAKER, '').replace(VERB_LAST, '$2 $1').replace(DASHED_NUMBER, '-');
    const reading = readVerbFirst(plain, this.vocabulary, (verb, line) => this.verbs.get(verb).read(line));
    if (reading.is !== 'order')
      return reading.is === 'fault' && plain !== typed && !/\d/.test(typed) ? { is: 'chat' } : reading;

    const { order } = reading;
    if (order.verb === 'bid' && this.auction.terms.least < 0 && LOOSE_DASH.test(plain))
      return {
        is: 'fault',
        fault: phrase('auction.loose-dash', { amount: String(Math.abs(order.amount)) }),
        isAmbiguous: true,
      };
    return plain === typed ? reading : { is: 'orders', orders: [order] };
  }

  /** Of an order that has passed its check. */
  bidOf({ amount, lot }: BidOrder, bidding: Bidding): Bid {
    return { amount, lot: lot ?? standingBid(bidding)?.lot ?? this.auction.terms.lots[0] };
  }

  private bidVerb(): Verb<BidOrder, Reader<Words>, AtAuction, AtAuction> {
    const { terms } = this.auction;
    return {
      words: { en: ['bid', 'bids', 'offer'], ru: ['ставка', 'ставлю', 'бид', 'предлагаю'], ko: ['입찰'] },
      help: phrase('auction.help-bid', {
        example: String(terms.example),
        lot: terms.lots[1] && lotName(this.game, terms.lots[0]),
      }),
      read: (line) => this.read(line),
      write: ({ amount, lot }, out) => [out.verb, amount, this.lotWords(lot, out)],
      restate: (order, { position }) => phrase('auction.bids', { bid: terms.describe(this.bidOf(order, position)) }),
      check: ({ position }, order) => this.check(order, position),
      offer: ({ due, draft, situation }, out) =>
        due && draft.length === 0 ? this.offers(situation.position, out) : [],
    };
  }

  /** The amount and the side, in either order. */
  private read(line: Reader<Words>): BidOrder {
    const { seats, money } = this.vocabulary;
    const skipFillers = (): void => {
      while (line.accept(FILLERS) ?? (money && line.accept(money))) {}
    };
    const acceptLot = (): string | undefined => {
      skipFillers();
      const [lot] = (seats && line.peek(seats)?.meanings) ?? [];
      if (seats && lot !== undefined) line.acceptKeyword(seats, lot);
      skipFillers();
      return lot === undefined ? undefined : String(lot);
    };

    const before = acceptLot();
    const isNegative = line.accept(MINUS) !== undefined;
    const figure = line.acceptNumber() ?? line.refuseNext(phrase('orders.a-number'));
    if (!Number.isInteger(figure)) refuse('auction.not-whole', {});
    skipFillers();
    const lot = before ?? acceptLot();
    // Adding 0 turns -0 into 0.
    return { verb: 'bid', amount: (isNegative ? -Math.abs(figure) : figure) + 0, ...(lot && { lot }) };
  }

  private check(order: BidOrder, bidding: Bidding): void {
    const { terms } = this.auction;
    const standing = standingBid(bidding);
    const { lot, amount } = this.bidOf(order, bidding);
    const lots = terms.lots.map((each) => lotName(this.game, each));
    if (!terms.lots.includes(lot)) refuse('auction.no-such-lot', { lots, explanation: terms.explanation });
    if (lots.length > 1 && !order.lot && !standing) refuse('auction.which-lot', { lots, amount, lot: lots[0] ?? null });
    if (standing && standing.lot !== lot) refuse('auction.other-lot', { lot: lotName(this.game, lot) });
    if (amount < terms.least || amount > terms.most)
      refuse('auction.out-of-range', { least: terms.least, most: terms.most });

    const { least, most } = rangeOf(terms, bidding);
    if (standing && (amount < least || amount > most))
      refuse(`auction.must-be-${terms.wins}`, { amount: standing.amount });
  }

  private offers(bidding: Bidding, out: Writer): Offer[] {
    const standing = standingBid(bidding);
    return (standing ? [standing.lot] : this.auction.terms.lots).map((lot) => ({
      title: phrase('auction.offer-bid', { lot: lotName(this.game, lot) }),
      parts: [out.verb, this.amountBlank(bidding), this.lotWords(lot, out)].filter(Boolean),
    }));
  }

  /** Only the likely amounts, so that no slip of a finger bids a ruinous one. Any other can be typed. */
  private amountBlank(bidding: Bidding): Blank {
    const { terms } = this.auction;
    const prompt = phrase('auction.offer-amount');
    const { least, most } = rangeOf(terms, bidding);
    if (!standingBid(bidding)) return pickNumber(prompt, 0, Math.min(most, HIGHEST_OFFERED));
    const length = Math.min(most - least + 1, RAISES_OFFERED);
    const amounts = Array.from({ length }, (_, step) => (terms.wins === 'lowest' ? most - step : least + step));
    return pickOne(
      prompt,
      amounts.map((amount) => ({ text: String(amount), label: amount })),
    );
  }

  private lotWords(lot: string | undefined, out: Writer): string {
    if (lot === undefined || this.auction.terms.lots.length === 1) return '';
    const name = out.name(lotName(this.game, lot).kind, lot);
    return out.language === 'en' ? `for ${name}` : name;
  }
}
