/** What the reader of players' own phrasing asks of a game. */

import type { Force, Lexicon, Reading, Vocabulary } from '../../../kit/index.ts';
import type { Itinerary } from '../orders/places.ts';
import type { Movers } from '../orders/travel.ts';
import type { BaseSituation } from '../position/situation.ts';
import type { Term } from './words.ts';

export type Element = 'land' | 'air' | 'sea';

/** As much of an order as a later line may depend on. */
export interface Earlier {
  readonly verb: string;
  readonly from?: string;
  readonly to?: string;
  readonly place?: string;
  readonly zone?: string;
}

export function isMove(order: Earlier): order is Earlier & Itinerary & Movers {
  return order.verb === 'move';
}

/** The orders above a line. A reading that never asks for them is the same wherever the line stands. */
export type Above<Order = Earlier> = () => readonly Order[];

export interface Dialect<Order = Earlier> {
  readonly situation: BaseSituation;
  readonly seat: string;
  readonly words: Vocabulary<string> & {
    readonly units: Lexicon<string>;
    readonly places: Lexicon<string>;
    readonly powers: Lexicon<string>;
    /** What can be bombed and repaired. */
    readonly targets?: Lexicon<string>;
    readonly mayOmitCommas?: boolean;
  };
  readonly kinds: Readonly<Record<Element | 'cargo', readonly string[]>>;
  /** Where a turn takes two mails. */
  readonly step?: 'combat' | 'noncombat';
  /** The seat is being asked whether it fights on, or submerges. */
  readonly isBetweenRounds?: boolean;
  /** In the order language alone. */
  readOrder(text: string): Reading<Order>;
  /** At the most. */
  rangeOf(unit: string): number;
  /** The usual order of loss, for the kinds that fight beside this one. */
  lossesBeside(unit: string): readonly string[];
  /** What was bought for a place, less what the lines above have placed. */
  unplaced(above: readonly Order[], place: string): Force;
  /** Whether units that move there fight only on an `attack`. */
  needsAttack?(place: string): boolean;
  /** Whether aircraft there have yet to land. */
  isAloft?(place: string): boolean;
  /** Lines of the order language for the game's own verbs. */
  reword?(terms: readonly Term[], above: Above<Order>): string[] | undefined;
}
