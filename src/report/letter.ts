/** What the referee owes a reader, as JSON. The outbox stores it, and the sender gives it words, markup and a map. */

import type { Phrase, Value } from '../base/phrase.ts';
import type { Due, Seat } from '../kit/contract.ts';
import type { Account, Forecast, MapState, Table } from '../kit/views.ts';

export interface QuotedLine {
  readonly number?: number;
  /** As typed. */
  readonly text: string;
  /** How it was understood, why it was refused, or what became of it. */
  readonly remarks: readonly Phrase[];
}

/** A place, and what stands in it. */
export interface Stack {
  readonly place: Value;
  readonly facts: readonly Value[];
  /** Those of the holder that the list is headed by. */
  readonly units: readonly Value[];
  readonly others: readonly { readonly holder: Value; readonly units: Value }[];
}

export interface Stacks {
  readonly title: Value;
  readonly places: readonly Stack[];
  /** The places with no forces are run together, after the others. */
  readonly isCompact?: boolean;
}

/** What follows the word `map`, and the place that it names, if it names one. */
export interface MapQuestion {
  readonly name: string;
  readonly place?: string;
}

/** The views that a reader asked for. They are drawn with the letter's maps, and not where the block stands. */
export interface MapsBlock extends Pick<Account, 'moves'> {
  readonly type: 'maps';
  readonly questions: readonly MapQuestion[];
  /** The last turn that the maps know. */
  readonly n: number;
  readonly state: MapState;
  readonly battles: readonly string[];
  /** The reader's. */
  readonly seats?: readonly Seat[];
}

export type Block =
  | MapsBlock
  | { readonly type: 'heading'; readonly text: Phrase }
  | { readonly type: 'paragraph'; readonly text: Phrase }
  /** The one thing that the reader must not miss. */
  | { readonly type: 'verdict'; readonly tone: 'good' | 'bad' | 'plain'; readonly text: Phrase }
  | { readonly type: 'list'; readonly items: readonly Value[] }
  /** A person's own words, or lines to copy. Line breaks are kept. */
  | { readonly type: 'verbatim'; readonly text: string }
  | { readonly type: 'lines'; readonly lines: readonly QuotedLine[] }
  | { readonly type: 'link'; readonly text: Phrase; readonly address: string }
  | { readonly type: 'table'; readonly table: Table }
  | { readonly type: 'stacks'; readonly stacks: Stacks }
  | { readonly type: 'forecasts'; readonly forecasts: readonly Forecast[] }
  /** Printed whole. */
  | { readonly type: 'hashes'; readonly hashes: readonly { readonly label: Phrase; readonly hash: string }[] };

export interface Enclosure {
  readonly filename: string;
  readonly contentType: string;
  readonly text: string;
}

/** A receipt, a refusal, a reminder, press, an announcement. */
export interface Notice {
  readonly kind: 'notice';
  /** The sender puts `[game]` before it. */
  readonly subject: Phrase;
  readonly blocks: readonly Block[];
  readonly enclosures?: readonly Enclosure[];
  /** It must not share a mail with anything that would show who wrote it. */
  readonly isAnonymous?: boolean;
  /** It only adds to the answer that it is merged with, and has no heading there. */
  readonly isPostscript?: boolean;
  /** It asks for orders, as a reminder does. */
  readonly isCall?: boolean;
}

/** One resolution, as this reader may know it. */
export interface Chapter {
  /** The resolution's number, which players know as the turn. */
  readonly n: number;
  readonly title: Phrase;
  /** The moderator's additions. A world event opens the chapter, and a chronicle item joins the others. */
  readonly additions: readonly { readonly kind: 'event' | 'chronicle'; readonly text: string }[];
  readonly account: Account;
  /** The reader's own orders, with what became of each. */
  readonly orders: readonly { readonly seat: Seat; readonly lines: readonly QuotedLine[] }[];
  readonly proof: { readonly commitment: string; readonly secret: string; readonly seed: string };
}

export interface Call {
  /** The number of the resolution that is being called. */
  readonly n: number;
  readonly title: Phrase;
  /** What the reader must do. Empty where it is others' turn. */
  readonly yours: readonly Due[];
  /** The other seats that are due. */
  readonly others: readonly Seat[];
  readonly deadline?: string;
  readonly isPaused?: boolean;
  /** What a missed deadline brings, where that is not each seat's `fallback`: the game waits, or a bot plays. */
  readonly ifMissed?: Phrase;
  /** Lawful lines to start from. The `mailto:` form offers them as comments. */
  readonly sample: readonly string[];
  /** Where the reader is asked a question: the chances of each answer. */
  readonly prospects?: readonly Forecast[];
  readonly commitment: string;
}

export interface Sheet {
  readonly seat: Seat;
  readonly tables: readonly Table[];
  readonly standingOrders: readonly QuotedLine[];
}

export interface Report {
  readonly kind: 'report';
  /** A `question` is asked in the middle of an action, and has no maps. */
  readonly occasion: 'welcome' | 'turn' | 'question' | 'status' | 'closing';
  /** The answer to the reader's own message, where that brought this report about. It stands first. */
  readonly answer?: { readonly subject?: Phrase; readonly blocks: readonly Block[] };
  readonly game: string;
  /** Empty for an observer, a moderator with no seat, or a forum. */
  readonly seats: readonly Seat[];
  /** Missing once the game is over, and before it starts. */
  readonly call?: Call;
  /** How the game ended. */
  readonly verdict?: Phrase;
  /** Stands straight under the call: the welcome's lesson, a pause, who has submitted. */
  readonly preface: readonly Block[];
  readonly map: MapState;
  /** It is from an auction, though the game may have its board by the time that it is sent. */
  readonly hasNoBoard?: boolean;
  /** Oldest first. Several where bots moved, or the reader takes digests, or is called to move. */
  readonly chapters: readonly Chapter[];
  /** All that the reader may know of the board and its sheets don't list. Only for a reader who has to plan, or asked. */
  readonly forces?: readonly Stacks[];
  readonly sheets: readonly Sheet[];
  readonly standings: readonly Table[];
  readonly enclosures?: readonly Enclosure[];
  readonly dice: {
    /** The ledger's head. */
    readonly head: string;
    readonly gameSecretHash: string;
    /** Revealed when the game ends. */
    readonly gameSecret?: string;
    /** The commitment to the next free roll. */
    readonly rollCommitment: string;
    /** One line of luck for each of the reader's seats. */
    readonly luck: readonly Phrase[];
  };
}

export type Letter = Notice | Report;
