/** What the referee asks of a game. A rule set is pure, and never changes a value that it is given. */

import type { z } from 'zod';
import type { Line } from '../base/lines.ts';
import type { Names } from '../base/names.ts';
import type { Language, Phrase } from '../base/phrase.ts';
import type { Result } from '../base/result.ts';
import type { Chance } from '../dice/chance.ts';
import type { Dice } from '../dice/dice.ts';
import type { AuctionTerms } from './auction-terms.ts';
import type { Offers } from './offers.ts';
import type {
  Account,
  Board,
  Forecast,
  MapState,
  Odds,
  OddsQuestion,
  PlaceOdds,
  PlaceQuestion,
  Standings,
  Survey,
  Table,
} from './views.ts';
import type { Vocabulary } from './words/vocabulary.ts';

export type Seat = string;

/** The seats that one reader holds. The public holds none. */
export type Audience = readonly Seat[];
export const PUBLIC: Audience = [];

/** A scenario folder's files, by name without the ending: `{ map, units, opening }`. */
export type Scenario = Readonly<Record<string, unknown>>;

export interface RuleSet {
  readonly id: string;
  /** Rises whenever the same orders and dice could give another result. */
  readonly revision: number;
  /** By revision, from 2: what it changed. The players of a running game are mailed this when the game moves to it. */
  readonly changes?: Readonly<Record<number, readonly Phrase[]>>;
  /** By older revision: standing orders under which today's rules play as it did. A replay of its turns gives them to every seat. */
  readonly impliedOrders?: Readonly<Record<number, readonly string[]>>;
  /** Strict, with a default and a `.describe()` for each option. */
  readonly options: z.ZodObject;
  /** An option that chooses among boards. A subfolder of the scenario named as its value replaces the files beside it. */
  readonly variantOption?: string;
  /** Throws a ZodError that names each fault in the scenario or the options. */
  load(scenario: Scenario, options: unknown): Rules;
}

export interface Due {
  readonly seat: Seat;
  /** What is wanted: "Austria's turn", or a question with its legal answers. */
  readonly task: Phrase;
  /** What happens if the seat stays silent. */
  readonly fallback: Phrase;
  /** A question in the middle of someone's action. */
  readonly question: boolean;
}

/** These seats' turn, with no question in it. */
export function turnOf(seats: readonly Seat[], task: Phrase, fallback: Phrase): Due[] {
  return seats.map((seat) => ({ seat, task, fallback, question: false }));
}

export interface Outcome {
  /** Empty for a draw. */
  readonly winners: readonly Seat[];
  /** Ids under which `simulate` counts the win: a side, a power or a nation. */
  readonly credit: readonly string[];
  readonly verdict: Phrase;
}

export interface Calendar {
  /** The game's own round or turn, from 1. */
  readonly round: number;
  /** Of the step that is due: "Round 3: France". It is public. */
  readonly title: Phrase;
}

/** What a game makes of one line. Whether a line that gives no order is talk, the kit decides. */
export type Reading<Order> =
  /** The line names its verb, and means this wherever it stands. It is kept as typed. */
  | { readonly is: 'order'; readonly order: Order }
  /** What a looser line comes to here, each kept as `writeOrder` writes it. With none, it says that nothing is done. */
  | { readonly is: 'orders'; readonly orders: readonly Order[]; readonly replaces?: Order }
  /** Its meaning depends on the orders above it, one of which it may replace. */
  | { readonly is: 'sequel'; read(above: readonly Order[]): Reading<Order> }
  /** It is understood, and changes nothing. */
  | { readonly is: 'remark' }
  /** It begins as an order, and fails. One with two readings is not tried as several orders, which would pick one. */
  | { readonly is: 'fault'; readonly fault: Phrase; readonly isAmbiguous?: boolean; readonly hasShape?: boolean }
  /**
   * It may be an order with no verb, and fails for this reason. With an order's shape it is never taken for talk.
   * One that the game knows whole, such as a pasted battle result, is not searched for orders.
   */
  | { readonly is: 'doubt'; readonly reason: Phrase; readonly hasShape?: boolean; readonly isWhole?: boolean }
  /** It is none of the game's orders. */
  | { readonly is: 'chat' };

export type OrderClass = 'turn' | 'answer' | 'standing';

/** `text` means the order wherever it stands. The orders of one line share its number. */
export interface OrderLine<Order> extends Line {
  readonly order: Order;
  /** The line that it came from, where that is not `text`. */
  readonly typed?: string;
}

export interface Remark {
  /** Left out where the fault is the whole submission's. */
  readonly line?: number;
  readonly reason: Phrase;
  /** Numbers in the game's rule page. */
  readonly rules?: readonly string[];
}

export interface Verdict {
  readonly refusals: readonly Remark[];
  /** Lawful, but likely a slip. */
  readonly warnings: readonly Remark[];
}

/** The turn orders or answer of each due seat. A silent seat has none, and gets its fallback. */
export type Submissions<Order> = Readonly<Record<Seat, readonly OrderLine<Order>[]>>;

/** A seat in the middle of writing its orders. */
export interface Drafting<Order> {
  readonly seat: Seat;
  /** Missing where it can give only standing orders. */
  readonly due?: Due;
  /** Its turn orders or answer so far. None was refused, but they may not yet make a whole turn. */
  readonly draft: readonly OrderLine<Order>[];
  readonly language: Language;
  /** For a page with no server, whose player may write more lines than the draft has, such as purchases. */
  readonly isAhead?: boolean;
}

/** A later part of a turn, which an order has begun in the same mail. */
export interface LaterPart<Position> {
  /** The lines below that order are read as if this were the position. */
  readonly position: Position;
  /** The order will be refused for what stands above it, so no heading is taken for it. */
  readonly isBarred: boolean;
}

export interface Resolution<Position, Event> {
  readonly position: Position;
  readonly events: readonly Event[];
}

/**
 * One game's rules, over one scenario and set of options. Positions, events and views are plain JSON.
 * Whatever takes a seat or an audience shows it only what it may know: a refusal as much as a view.
 */
export interface Rules<Position = unknown, Order = unknown, Event = unknown, View = unknown> {
  /** In turn order. */
  readonly seats: readonly Seat[];
  /** Groups that press can address. Their names are of the kind `side`. */
  readonly sides: Readonly<Record<string, readonly Seat[]>>;
  /** Groups of seats that win or lose together. Any two other seats are rivals. */
  readonly teams?: readonly (readonly Seat[])[];
  readonly names: Names;
  readonly board: Board;
  /** Kinds of dice that stay withheld until the game ends. */
  readonly hiddenDice: readonly string[];
  /**
   * Whether a position holds secrets besides standing orders: hands, fog of war.
   * Without any, every reader gets the public view's map and standings.
   */
  readonly hasSecrets: boolean;
  /**
   * Where it has secrets: the fields that players may edit by consent, as paths in which `*` is any key. Each must be
   * public with all below it, and whether a value is valid there must not depend on a secret. Default: none.
   */
  readonly publicFields?: readonly string[];
  /** Whether a private report attaches the balance sheet as a spreadsheet, for players who plan in one. */
  readonly wantsSpreadsheet?: boolean;
  /** Whether a round takes so many steps that a moderator with no seat starts on digests, which come once a round. */
  readonly hasLongRounds?: boolean;
  /** For a game whose two sides can be auctioned before it starts. */
  readonly auction?: AuctionTerms;
  /** The seats of each of so many players, with the rest left to bots; or why that many can't play. */
  seating(players: number): Result<readonly (readonly Seat[])[]>;

  /**
   * Lays a position over its `base` and validates it, throwing a ZodError.
   * Any position that these rules gave, which has no `base`, comes back equal.
   */
  readPosition(input: unknown): Position;
  /**
   * For a game that moves to this revision, where its position alone doesn't say enough: the position from which it goes
   * on, or the very same one. `earlier` are the resolutions that stand, the latest first, with the events of their day.
   */
  carry?(position: Position, earlier: Iterable<Resolution<Position, Event>>): Position;
  /** The scenario's start, with whatever is dealt or thrown before the first turn. */
  start(dice: Dice): Resolution<Position, Event>;
  /** Who must act, and for what. Empty exactly when the game is over. Only the seat itself is shown `task` and `fallback`. */
  due(position: Position): readonly Due[];
  calendar(position: Position): Calendar;
  outcome(position: Position): Outcome | undefined;

  /** Reads one line as typed, with its bullet and comment. `pass` is an order in every game. */
  readLine(text: string, position: Position, seat: Seat): Reading<Order>;
  /** The words by which a line that was not read is known to be about the game. Default: the `names`. */
  vocabulary?(position: Position, seat: Seat): Vocabulary;
  /** Where one mail may hold two parts of a turn: the second, if one of the seat's orders so far begins it. */
  laterPart?(position: Position, seat: Seat, orders: readonly OrderLine<Order>[]): LaterPart<Position> | undefined;
  /** Each order is an object with one of these as its `verb`, and `writeOrder` gives a line that reads as it. */
  readonly verbs?: readonly string[];
  writeOrder?(order: Order, position: Position, seat: Seat, language: Language): string;
  /** The order as it was understood, for the receipt. */
  restate(order: Order, position: Position, seat: Seat): Phrase;
  /** One class for each order. Taking the standing orders out must not change the class of the others. */
  classify(position: Position, seat: Seat, orders: readonly Order[]): readonly OrderClass[];
  /** Judges a due seat's turn orders or answer, of which there is at least one. It has no dice to leak. */
  check(position: Position, seat: Seat, orders: readonly OrderLine<Order>[]): Verdict;
  /** Whether the text of these orders stays secret after they resolve. */
  keepsSecret(position: Position, seat: Seat, orders: readonly Order[]): boolean;
  /**
   * For a game with no other secrets, whose orders may hold plans for what follows a question: whether these could lead
   * to one. The answer must not turn on those plans. While a question is open, such a game counts as having secrets.
   */
  mayStopToAsk?(position: Position, seat: Seat, orders: readonly OrderLine<Order>[]): boolean;
  /** Resolves checked orders, and runs on until a seat is due or the game is over. */
  resolve(position: Position, submissions: Submissions<Order>, dice: Dice): Resolution<Position, Event>;

  /** Takes a standing order or a declaration, at any time and from any seat. */
  stand(position: Position, seat: Seat, order: OrderLine<Order>): Result<Position>;
  /** The seat's standing orders in force, as typed. Given again in this order, they mean the same. */
  standingOrders(position: Position, seat: Seat): readonly string[];
  /** The position as if nobody had given a standing order. Public declarations stay. */
  withoutStandingOrders(position: Position): Position;

  /** What an audience may know of a position. It holds no other seat's standing orders. */
  view(position: Position, audience: Audience): View;
  /** What an audience may know of a resolution. `before` is missing for the start. */
  account(before: Position | undefined, resolution: Resolution<Position, Event>, audience: Audience): Account;
  /** A seat's private sheet: forces by place, treasury, what it can buy. The referee adds money flows and standing orders. */
  balanceSheet(view: View, seat: Seat): readonly Table[];
  standings(view: View): Standings;
  mapState(view: View): MapState;
  /** All that the view shows of each space, in words. Default: what `mapState` shows. */
  survey?(view: View): Survey;
  /** What the board page lets a seat order next, from its own view. */
  offers?(view: View, drafting: Drafting<Order>): Offers;
  /** The ways that an order's forces would take, for the board page's arrows. */
  arrows?(view: View, seat: Seat, order: Order): readonly (readonly string[])[];
  /** Paragraphs that teach a newcomer enough for a first turn, and the game's credits. `others` are its other seats. */
  primer(seat: Seat, others?: readonly Seat[]): readonly Phrase[];
  /** Each order's form, with an example, for `help`. */
  orderHelp(): readonly Phrase[];
  /** A few lawful lines for a due seat to start from, in its language. */
  sampleOrders(view: View, seat: Seat, language: Language): readonly string[];

  /** Lawful order text for a due seat: at least one turn order or answer. */
  bot(view: View, seat: Seat, chance: Chance): readonly string[];
  /** The chances of a battle put as text. */
  odds(question: OddsQuestion): Result<Odds>;
  /** The chances of an attack on a place, as the view shows it. */
  oddsAt?(view: View, question: PlaceQuestion): Result<PlaceOdds>;
  /** The chances of each battle and hazard that checked orders would bring, from what the seat may know. */
  forecast(position: Position, seat: Seat, orders: readonly OrderLine<Order>[]): readonly Forecast[];
  /** For a seat that is asked a question: the chances of each answer. Too costly for `due`, which is called often. */
  prospects?(view: View, seat: Seat): readonly Forecast[];
}
