/**
 * The work that one message may ask for. It is counted, and not timed, so that every machine gives the same answer.
 * A unit is about a millisecond at worst; the bench's row `costly-mail` holds the prices to that.
 */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Reading } from '../../kit/contract.ts';
import type { Odds } from '../../kit/views.ts';
import type { Letter } from '../../report/letter.ts';

const WHOLE = 950;
/** Questions stop here, so that orders always have the rest. */
const FOR_QUESTIONS = 750;
const LONGEST_QUOTE = 80;

/** Ends the carrying out of a message, of which nothing then counts. */
export class OverBudget extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.code);
  }
}

interface Terms {
  /** The addresses that had a part in the game when the message came. */
  readonly insiders: readonly string[];
  readonly mostOutsiders: number;
}

export class Budget {
  private spent = 0;
  private line = '';
  private hasAnswered = false;
  private readonly paidFor = new Set<string>();
  private readonly outsiders = new Set<string>();

  /** With no terms nothing is refused: the clock's work and the host's have no budget. */
  constructor(private readonly terms?: Terms) {}

  get used(): number {
    return this.spent;
  }

  charge(price: number): void {
    this.spent += price;
  }

  /** For work that is done once, however often it is asked for. */
  chargeOnce(what: string, price: number): void {
    this.charge(this.owed(what, price));
    this.paidFor.add(what);
  }

  owed(what: string, price: number): number {
    return this.paidFor.has(what) ? 0 : price;
  }

  /** Whether to answer a question that may cost so much. The first is answered whatever its price. */
  allows(price: number): boolean {
    const isFirst = !this.hasAnswered && this.spent < FOR_QUESTIONS;
    this.hasAnswered = true;
    return isFirst || this.spent + price <= FOR_QUESTIONS;
  }

  noteLetterTo(address: string): void {
    if (!this.terms?.insiders.includes(address)) this.noteOutsider(address);
  }

  noteOutsider(address: string): void {
    this.outsiders.add(address);
  }

  /** Names the line whose work is charged next. */
  turnTo(line: string): void {
    this.line = line;
  }

  requireKept(): void {
    if (!this.terms) return;
    const text = this.line.slice(0, LONGEST_QUOTE);
    const limit = this.terms.mostOutsiders;
    if (this.outsiders.size > limit) throw new OverBudget(phrase('referee.too-many-outsiders', { text, limit }));
    if (this.spent > WHOLE) throw new OverBudget(phrase('referee.too-much-work', { text }));
  }
}

/** What each kind of work takes from a budget. */
export const PRICE = {
  command: 1,
  moderatorCommand: 10,
  standingOrder: 2,
  /** All the maps of one report. */
  maps: 400,
  chapter: 120,
  /** Cutting a view and finding a name in it, and then wording each place. */
  show: 12,
  placeShown: 0.4,
  /** The offers at every space for one draft, and the offline board with all of its own. */
  menu: 60,
  board: 700,
  /** The most that a game lets one question, or the forecast of one seat's orders, cost. */
  odds: 180,
  forecast: 300,
} as const;

const REPORT = 8;
const NOTICE = 0.8;
/** However long the game, its record can be had. */
const DEAREST_AUDIT = 700;
/** Letters to a larger table are charged as if to one of this size, so that one act always fits. */
const USUAL_READERS = 10;

/** Decoding a message, cutting its passwords and finding its commands. */
export function priceOfText(text: string): number {
  return text.length / 4000;
}

/** A loose order is tried in several shapes, and a line that is no order is searched for what it may have meant. */
export function priceOfReading(text: string, reading: Reading<unknown>): number {
  const isKnownAtOnce = reading.is === 'order' || (reading.is === 'doubt' && reading.isWhole);
  if (isKnownAtOnce) return 0.05 + text.length / 1000;
  if (reading.is === 'orders') return 0.2 + reading.orders.length * 0.15 + text.length / 200;
  const hasWorked = ['fault', 'doubt', 'sequel'].includes(reading.is);
  return (hasWorked ? 1 : 0.05) + text.length / 200;
}

/** Telling talk from doubt, and showing the line in the answer. A heading is tried on the lines below it. */
export function priceOfSorting(text: string): number {
  const joints = text.match(/[,;]/g)?.length ?? 0;
  return (text.includes(':') ? 0.7 : 0.1) + joints * 0.1 + text.length / 120;
}

export function priceOfCheck(lines: number): number {
  return 5 + lines * 0.15;
}

/** A battle's cost grows with its losses, until the game samples it. */
export function priceOfOdds(odds: Odds | undefined): number {
  if (odds?.sampled) return PRICE.odds;
  return Math.min(PRICE.odds, 2 + 0.7 * (odds ? odds.attackerLosses + odds.defenderLosses : 0));
}

export function priceOfAudit(entries: number, formats: number): number {
  return Math.min(formats * (10 + entries / 4), DEAREST_AUDIT);
}

export function priceOfLetter(letter: Letter, readers: number): number {
  const share = Math.min(1, USUAL_READERS / readers);
  return letter.kind === 'report' ? REPORT * share : NOTICE * share + JSON.stringify(letter).length / 6000;
}
