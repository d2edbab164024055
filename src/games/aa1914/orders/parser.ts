import { type Name, spellings } from '../../../base/names.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Reading } from '../../../kit/contract.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import type { Reader } from '../../../kit/orders/reader.ts';
import { readVerbFirst, type Vocabulary } from '../../../kit/orders/reading.ts';
import { isNumber } from '../../../kit/orders/words.ts';
import { forceOf, sumOf } from '../../axis-allies/force.ts';
import { Grammar, SUBMERGING_WORDS } from '../../axis-allies/grammar.ts';
import { unitName } from '../../axis-allies/report-parts.ts';
import { type Force, POWERS, type Power, UNITS, type Unit } from '../board/pieces.ts';
import type { World } from '../board/world.ts';
import * as words from './keywords.ts';
import type { Abort, Load, Order, Pickup, SeaTactics, Selection, Ship, UnitRequest, Verb } from './order.ts';

/** Reads the order language, in English, Russian and Korean. */
export class Parser {
  readonly grammar: Grammar<Unit>;
  private readonly powers: Lexicon<Power>;
  private readonly vocabulary: Vocabulary<Verb>;
  private readonly clauses = Lexicon.ofKeywords(words.CLAUSE_WORDS);
  private readonly shares = Lexicon.ofKeywords(words.SHARE_WORDS);
  private readonly submergings = Lexicon.ofKeywords(SUBMERGING_WORDS);
  private readonly answers = Lexicon.ofKeywords(words.ARMISTICE_WORDS);
  private readonly declarations = Lexicon.ofKeywords(words.DECLARATION_WORDS);

  constructor({ names }: World) {
    const units = new Lexicon(UNITS.map((unit) => [unit, spellings(unit, names.unit[unit])]));
    const places = Lexicon.ofNames<string>(names.place);
    this.powers = new Lexicon(POWERS.map((power) => [power, powerSpellings(power, names.seat[power])]));
    this.grammar = new Grammar(units, places);
    const others = [this.powers, this.declarations];
    this.vocabulary = { verbs: Lexicon.ofKeywords(words.VERB_WORDS), units, places, others };
  }

  read(text: string): Reading<Order> {
    return readVerbFirst(text, this.vocabulary, (verb, reader) => this.order(verb, reader));
  }

  /** Units with their counts, for a line in which "all" and "damaged" mean nothing. */
  private force(reader: Reader): Force {
    const forces = this.grammar.unitList(reader).map(({ unit, count, state }) => {
      if (count === 'all' || state) reader.refuse(phrase('axis-allies.plain-counts-only'));
      return forceOf(unit, count);
    });
    return sumOf(forces);
  }

  private order(verb: Verb, reader: Reader): Order {
    const { grammar } = this;
    switch (verb) {
      case 'buy':
        return { verb, units: this.force(reader), place: grammar.optionalPlace(reader) };
      case 'place':
        return { verb, units: this.force(reader), place: grammar.optionalPlace(reader) ?? grammar.place(reader) };
      case 'move':
        return { verb, units: this.selection(reader), ...grammar.itinerary(reader) };
      case 'ship':
        return this.ship(reader);
      case 'load':
        return this.load(reader);
      case 'unload':
        return { verb, units: this.selection(reader), ...grammar.journey(reader) };
      case 'attack':
        return { verb, place: this.battlefield(reader), tactics: this.tactics(reader) };
      case 'abort':
        return this.abort(reader);
      case 'pass':
        return { verb };
      default:
        return this.standingOrder(verb, reader);
    }
  }

  private standingOrder(verb: Exclude<Verb, TurnVerb>, reader: Reader): Order {
    const where = (): string | undefined => this.grammar.optionalPlace(reader);
    switch (verb) {
      case 'lose':
        return { verb, units: this.grammar.unitTypes(reader), place: where() };
      case 'share':
        return { verb, choice: reader.expect(this.shares, phrase('aa1914.a-share')), place: where() };
      case 'submerge':
        return { verb, choice: reader.expect(this.submergings, phrase('axis-allies.a-submerging')), place: where() };
      case 'armistice':
        return { verb, choice: reader.expect(this.answers, phrase('aa1914.an-answer')) };
      case 'declare':
        reader.expect(this.declarations, phrase('aa1914.a-declaration'));
        return { verb };
      default:
        reader.acceptWord('to');
        return { verb, power: this.power(reader), place: where() };
    }
  }

  private selection(reader: Reader): Selection {
    const selection = this.grammar.selection(reader);
    const misfit = selection === 'all' ? undefined : selection.find(hasWrongState);
    if (misfit) reader.refuse(phrase('aa1914.wrong-state', { unit: unitName(misfit.unit) }));
    return selection;
  }

  private power(reader: Reader): Power {
    reader.acceptWord('the');
    return reader.expect(this.powers, phrase('orders.a-seat'));
  }

  private pickup(reader: Reader): Pickup {
    const units = this.selection(reader);
    return { units, from: this.grammar.placeAfter(reader, 'from') };
  }

  private ship(reader: Reader): Ship {
    const { grammar } = this;
    const units = this.selection(reader);
    const afterUnits = reader.at;
    const pickups = [{ units, from: this.firstOfSeveral(reader) }];
    if (!grammar.startsRequest(reader)) {
      reader.at = afterUnits;
      const { from, to, via } = grammar.itinerary(reader);
      return { verb: 'ship', pickups: [{ units, from }], to, route: via };
    }
    while (grammar.startsRequest(reader)) {
      pickups.push(this.pickup(reader));
      grammar.acceptSeparator(reader);
    }
    return { verb: 'ship', pickups, to: grammar.placeAfter(reader, 'to'), route: grammar.via(reader) };
  }

  /** The first place of a `ship` order, and the "and" that may follow it. */
  private firstOfSeveral(reader: Reader): string {
    this.grammar.acceptLink(reader, 'to');
    const place = this.grammar.placeAfter(reader, 'from');
    this.grammar.acceptSeparator(reader);
    return place;
  }

  private load(reader: Reader): Load {
    const pickup = this.pickup(reader);
    this.grammar.acceptLink(reader, 'onto');
    const carrier = reader.accept(this.powers);
    reader.acceptWord('s');
    // "onto British transports in sz8"
    if (reader.peek(this.grammar.units)?.meanings.includes('transport')) reader.accept(this.grammar.units);
    return { verb: 'load', ...pickup, carrier, zone: this.grammar.placeAfter(reader, 'in') };
  }

  private battlefield(reader: Reader): string {
    return this.grammar.placeAfter(reader, 'in');
  }

  /** The clauses of an attack at sea, in any order. */
  tactics(reader: Reader): SeaTactics {
    let tactics: SeaTactics = {};
    for (;;) {
      this.grammar.acceptSeparator(reader);
      const clause = reader.done ? undefined : this.tactic(reader);
      if (!clause) return tactics;
      tactics = { ...tactics, ...clause };
    }
  }

  private tactic(reader: Reader): SeaTactics | undefined {
    const accept = (word: keyof typeof words.CLAUSE_WORDS): boolean => reader.acceptKeyword(this.clauses, word);
    if (accept('submerge')) return { submerge: true };
    if (accept('including') || reader.peek(this.powers)) {
      if (this.power(reader) !== 'usa') reader.refuse(phrase('aa1914.including-whom'));
      accept('including');
      return { includingUsa: true };
    }
    if (accept('until')) {
      const until = reader.expectCount(0);
      accept('left');
      return { until };
    }
    const saidFor = accept('for');
    if (!saidFor && !isNumber(reader.next)) return undefined;
    const count = reader.expectCount(0);
    if (!saidFor && accept('left')) return { until: count };
    if (count === 0) reader.refuse(phrase('orders.bad-count', { word: '0', least: 1 }));
    reader.acceptKeyword(this.clauses, 'rounds') || reader.refuseNext(phrase('aa1914.the-word-rounds'));
    return { rounds: count };
  }

  private abort(reader: Reader): Abort {
    const place = this.battlefield(reader);
    if (reader.acceptKeyword(this.clauses, 'below')) return { verb: 'abort', place, below: reader.expectCount() };
    // Korean puts the word after its number.
    const below = reader.acceptCount();
    if (below && !reader.acceptKeyword(this.clauses, 'below')) reader.refuse(phrase('aa1914.abort-form'));
    return { verb: 'abort', place, below };
  }
}

type TurnVerb = 'buy' | 'place' | 'move' | 'ship' | 'load' | 'unload' | 'attack' | 'abort' | 'pass';

function powerSpellings(power: Power, name: Name): string[] {
  return [...spellings(power, name), ...words.POWER_ADJECTIVES[power]];
}

function hasWrongState({ unit, state }: UnitRequest): boolean {
  return state !== undefined && unit !== (state === 'damaged' ? 'battleship' : 'transport');
}
