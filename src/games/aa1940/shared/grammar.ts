/** The parts of an order that the Axis & Allies games share: lists of units, places and routes. */

import { phrase } from '../../../base/phrase.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import type { Reader } from '../../../kit/orders/reader.ts';
import { ARROW, isNumber } from '../../../kit/orders/words.ts';

export const LINK_WORDS = {
  from: ['из', 'с', 'со', '출발'],
  to: [ARROW, 'into', 'в', 'во', 'на', '도착'],
  in: ['at', 'в', 'во', 'на', '위치'],
  onto: [ARROW, 'on', 'to', 'aboard', 'на', 'в', '승선'],
  via: ['through', 'через', '경유'],
  and: ['и', '및'],
  all: ['everything', 'все', 'вся', 'всю', 'всех', '전부', '모두', '모든'],
} as const;
export type Link = keyof typeof LINK_WORDS;

export const SUBMERGING_WORDS = {
  always: ['всегда', '항상'],
  never: ['никогда', '안함', '안 함'],
  alone: ['одни', '단독'],
} as const;
export type Submerging = keyof typeof SUBMERGING_WORDS;

const SHIP_STATE_WORDS = {
  damaged: ['повреждённый', '반파'],
  empty: ['пустой', '공선'],
  loaded: ['гружёный', '적재'],
} as const;
export type ShipState = keyof typeof SHIP_STATE_WORDS;

/** One item of a list: "3 inf", "all art", "1 damaged bb". */
export interface UnitRequest<Unit extends string = string> {
  readonly unit: Unit;
  readonly count: number | 'all';
  readonly state?: ShipState;
}

/** A list of units, or all that are free to obey. */
export type Selection<Unit extends string = string> = 'all' | readonly UnitRequest<Unit>[];

export interface Journey {
  readonly from: string;
  readonly to: string;
}

export interface Itinerary extends Journey {
  readonly via?: string[];
}

export class Grammar<Unit extends string> {
  private readonly links = Lexicon.ofKeywords(LINK_WORDS);
  private readonly states = Lexicon.ofKeywords(SHIP_STATE_WORDS);

  constructor(
    readonly units: Lexicon<Unit>,
    readonly places: Lexicon<string>,
  ) {}

  acceptLink(reader: Reader, link: Link): boolean {
    return reader.acceptKeyword(this.links, link);
  }

  /** A comma or an "and", or both. */
  acceptSeparator(reader: Reader): boolean {
    const hasComma = reader.acceptWord(',');
    return this.acceptLink(reader, 'and') || hasComma;
  }

  selection(reader: Reader): Selection<Unit> {
    const start = reader.at;
    if (this.acceptLink(reader, 'all') && !this.startsUnit(reader)) {
      reader.acceptWord('units', 'войска');
      return 'all';
    }
    reader.at = start;
    return this.unitList(reader);
  }

  unitList(reader: Reader): UnitRequest<Unit>[] {
    const requests = [this.unitRequest(reader)];
    for (;;) {
      const isSeparated = this.acceptSeparator(reader);
      const isOver = reader.done || reader.peek(this.places) || this.startsLink(reader);
      if (!this.startsRequest(reader) && (isOver || !isSeparated)) return requests;
      requests.push(this.unitRequest(reader));
    }
  }

  /** Kinds of unit with no counts, each once: "art, inf". */
  unitTypes(reader: Reader): Unit[] {
    const types = new Set<Unit>();
    do {
      if (isNumber(reader.next)) reader.refuse(phrase('axis-allies.types-only'));
      types.add(reader.expect(this.units, phrase('orders.a-unit')));
      this.acceptSeparator(reader);
      reader.acceptWord(ARROW, 'then', 'затем');
    } while (!reader.done && !this.startsLink(reader) && !reader.peek(this.places));
    return [...types];
  }

  /** Whether a count, a unit or "all" comes next. The number in "110 해역" is no count. */
  startsRequest(reader: Reader): boolean {
    const isCount = isNumber(reader.next) && (reader.peek(this.places)?.length ?? 0) <= 1;
    return isCount || this.startsUnit(reader) || this.nextLinks(reader).includes('all');
  }

  place(reader: Reader): string {
    reader.acceptWord('the');
    return reader.expect(this.places, phrase('orders.a-place'));
  }

  /** A place, with or without the word that leads to it. */
  placeAfter(reader: Reader, link: Link): string {
    this.acceptLink(reader, link);
    return this.place(reader);
  }

  /** "[in PLACE]" */
  optionalPlace(reader: Reader): string | undefined {
    const isAnnounced = this.acceptLink(reader, 'in') || this.acceptLink(reader, 'to');
    return isAnnounced || reader.peek(this.places) ? this.place(reader) : undefined;
  }

  /** "from A to B", "A -> B", "to B from A", or two names with Korean particles. */
  journey(reader: Reader): Journey {
    const leadsWithGoal = this.acceptLink(reader, 'to');
    const first = this.placeAfter(reader, 'from');
    const isGoalFirst = leadsWithGoal || reader.role === 'to';
    if (reader.done) reader.refuse(phrase('axis-allies.half-a-journey'));
    const second = this.placeAfter(reader, isGoalFirst ? 'from' : 'to');
    return isGoalFirst ? { from: second, to: first } : { from: first, to: second };
  }

  /** A journey and the spaces on its way: "from A to B via P", "from A via P to B" or "A -> P -> B". */
  itinerary(reader: Reader): Itinerary {
    const start = reader.at;
    this.acceptLink(reader, 'from');
    const origin = reader.accept(this.places);
    const way = origin === undefined ? undefined : this.via(reader);
    if (origin !== undefined && way) return { from: origin, to: this.placeAfter(reader, 'to'), via: way };

    reader.at = start;
    const { from, to } = this.journey(reader);
    const stops = [to];
    while (this.acceptLink(reader, 'to')) stops.push(this.place(reader));
    const goal = stops.pop() ?? to;
    return { from, to: goal, via: stops.length > 0 ? stops : this.via(reader) };
  }

  /** "[via P, Q]" */
  via(reader: Reader): string[] | undefined {
    reader.acceptWord(',');
    if (!this.acceptLink(reader, 'via')) return undefined;
    const spaces = [this.place(reader)];
    for (;;) {
      const isSeparated = this.acceptSeparator(reader) || reader.acceptWord(ARROW);
      if (reader.done || (!isSeparated && !reader.peek(this.places))) return spaces;
      spaces.push(this.place(reader));
    }
  }

  private unitRequest(reader: Reader): UnitRequest<Unit> {
    const count = this.acceptLink(reader, 'all') ? 'all' : this.count(reader);
    const state = reader.accept(this.states);
    const unit = reader.expect(this.units, phrase('orders.a-unit'));
    return state ? { unit, count, state } : { unit, count };
  }

  private count(reader: Reader): number {
    const count = reader.acceptCount();
    if (count === undefined) {
      this.skipArticle(reader);
      return 1;
    }
    if (reader.done || reader.next?.key === ',' || this.startsLink(reader) || reader.peek(this.places)) {
      reader.refuse(phrase('axis-allies.count-without-unit', { count }));
    }
    reader.acceptWord('x', 'х', '*');
    return count;
  }

  /** "a tank" is one tank, although `a` alone is short for artillery. */
  private skipArticle(reader: Reader): void {
    const start = reader.at;
    const isArticle = reader.acceptWord('a', 'an') && this.startsUnit(reader) && reader.next?.key.length !== 1;
    if (!isArticle) reader.at = start;
  }

  private startsUnit(reader: Reader): boolean {
    return reader.peek(this.units) !== undefined || reader.peek(this.states) !== undefined;
  }

  private startsLink(reader: Reader): boolean {
    return this.nextLinks(reader).length > 0;
  }

  private nextLinks(reader: Reader): readonly Link[] {
    return reader.peek(this.links)?.meanings ?? [];
  }
}
