import { spellings } from '../../../base/names.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Reading } from '../../../kit/contract.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import type { Reader } from '../../../kit/orders/reader.ts';
import { readVerbFirst, type Vocabulary } from '../../../kit/orders/reading.ts';
import { isNumber } from '../../../kit/orders/words.ts';
import type { World } from '../board/world.ts';
import { SUBMERGING_WORDS } from '../shared/grammar.ts';
import { VERB_WORDS, type Verb } from './keywords.ts';
import {
  type Bombard,
  type Clear,
  type Declare,
  isStandingVerb,
  type Load,
  type Move,
  type Order,
  type Place,
  type Retreat,
  type Sortie,
} from './order.ts';
import { Terms } from './terms.ts';

/** Reads the order language, in English, Russian and Korean. */
export class Parser {
  readonly terms: Terms;
  private readonly powers: Lexicon<string>;
  private readonly vocabulary: Vocabulary<Verb>;
  private readonly submergings = Lexicon.ofKeywords(SUBMERGING_WORDS);

  constructor({ names }: World) {
    this.terms = new Terms(names);
    this.powers = new Lexicon(Object.entries(names.seat).map(([power, name]) => [power, spellings(power, name)]));
    const { units, places, targets } = this.terms;
    this.vocabulary = { verbs: Lexicon.ofKeywords(VERB_WORDS), units, places, others: [this.powers, targets] };
  }

  read(text: string): Reading<Order> {
    return readVerbFirst(text, this.vocabulary, (verb, reader) => this.order(verb, reader));
  }

  private order(verb: Verb, reader: Reader): Order {
    const { terms } = this;
    switch (verb) {
      case 'declare':
        return this.declaration(reader);
      case 'buy':
        return { verb, goods: terms.goods(reader) };
      case 'repair':
        return {
          verb,
          points: reader.acceptCount() ?? 1,
          target: terms.target(reader),
          place: terms.placeAfter(reader, 'in'),
        };
      case 'move':
        return this.move(reader);
      case 'raid':
        return { verb, ...this.travel(reader), target: terms.optionalTarget(reader) ?? 'factory' };
      case 'ship':
        return { verb, ...this.travel(reader) };
      case 'load':
        return this.load(reader);
      case 'unload':
        return { verb, units: terms.unitSelection(reader), ...terms.journey(reader) };
      case 'attack':
      case 'ignore':
      case 'keep':
        return { verb, place: terms.placeAfter(reader, 'in') };
      case 'bombard':
        return this.bombardment(reader);
      case 'retreat':
        return this.retreat(reader);
      case 'place':
        return this.placement(reader);
      case 'pass':
        return { verb };
      case 'losses':
        return { verb, types: terms.types(reader), place: terms.optionalPlace(reader) };
      case 'scramble':
      case 'intercept':
        return this.sortie(verb, reader);
      case 'submerge':
        return this.submerging(reader);
      case 'divert': {
        const { from, to } = terms.journey(reader);
        return { verb, place: from, to };
      }
      case 'muster':
        return { verb, force: terms.force(reader) };
      case 'clear':
        return this.clearing(reader);
    }
  }

  private declaration(reader: Reader): Declare {
    const { terms } = this;
    if (!terms.accept(reader, 'on')) terms.accept(reader, 'against');
    reader.acceptWord('the');
    const isPlace = (reader.peek(terms.places)?.length ?? 0) > (reader.peek(this.powers)?.length ?? 0);
    if (isPlace) return { verb: 'declare', place: terms.place(reader) };
    const power = reader.accept(this.powers);
    if (power) return { verb: 'declare', power };
    const near = this.powers.nearest(reader.words, reader.at) ?? terms.places.nearest(reader.words, reader.at);
    return reader.refuseNext(phrase('orders.a-seat'), near?.spelling);
  }

  private travel(reader: Reader): Pick<Move, 'units' | 'from' | 'to' | 'via'> {
    return { units: this.terms.unitSelection(reader), ...this.terms.itinerary(reader) };
  }

  private move(reader: Reader): Move {
    const { terms } = this;
    const travel = this.travel(reader);
    if (!terms.accept(reader, 'with')) return { verb: 'move', ...travel };
    const cargo = terms.accept(reader, 'none') ? {} : terms.force(reader);
    return { verb: 'move', ...travel, cargo, via: travel.via ?? terms.via(reader) };
  }

  private load(reader: Reader): Load {
    const { terms } = this;
    const units = terms.unitSelection(reader);
    const from = terms.placeAfter(reader, 'from');
    terms.acceptLink(reader, 'onto');
    const carrier = reader.accept(this.powers);
    reader.acceptWord('s');
    // "onto British transports in sz110"
    if (reader.peek(terms.units)?.meanings.includes('transport')) reader.accept(terms.units);
    return { verb: 'load', units, from, carrier, to: terms.placeAfter(reader, 'in') };
  }

  private bombardment(reader: Reader): Bombard {
    const { terms } = this;
    const place = terms.place(reader);
    const zone = terms.placeAfter(reader, 'from');
    if (!terms.accept(reader, 'with') && reader.done) return { verb: 'bombard', place, zone, ships: 'all' };
    return { verb: 'bombard', place, zone, ships: terms.accept(reader, 'none') ? [] : terms.unitSelection(reader) };
  }

  /** Korean puts `after` and `below` behind the count, and the other languages before it. */
  private retreat(reader: Reader): Retreat {
    const { terms } = this;
    const place = terms.placeAfter(reader, 'from');
    const to = terms.optionalPlace(reader);
    if (!isNumber(reader.next) && !terms.startsClause(reader, 'after', 'below'))
      reader.refuse(phrase('aa1940.retreat-form'));
    if (terms.startsRounds(reader))
      return { verb: 'retreat', place, to, when: 'rounds', count: terms.rounds(reader, 1) };
    const saidBelow = terms.accept(reader, 'below');
    const count = reader.expectCount();
    const when = terms.accept(reader, 'land units') ? 'land-units' : 'units';
    terms.accept(reader, 'units');
    if (!saidBelow && !terms.accept(reader, 'below')) reader.refuse(phrase('aa1940.retreat-form'));
    return { verb: 'retreat', place, to, when, count };
  }

  private placement(reader: Reader): Place {
    const { terms } = this;
    const goods = terms.goods(reader);
    const place = terms.optionalPlace(reader) ?? terms.place(reader);
    return { verb: 'place', goods, place, factory: reader.done ? undefined : terms.placeAfter(reader, 'from') };
  }

  private sortie(verb: Sortie['verb'], reader: Reader): Sortie {
    const { terms } = this;
    const count = terms.accept(reader, 'none') ? 0 : reader.expectCount(0);
    // "scramble 3 fighters from London": the rules say which aircraft go.
    if (reader.peek(terms.units)?.meanings.includes('fighter')) reader.accept(terms.units);
    terms.acceptLink(reader, 'in');
    const place = terms.placeAfter(reader, 'from');
    const to = verb === 'scramble' ? terms.optionalPlace(reader) : undefined;
    if (!terms.accept(reader, 'against')) return { verb, count, place, to };
    const saidAtMost = terms.accept(reader, 'at most');
    const atMost = reader.expectCount(0);
    if (!saidAtMost) terms.accept(reader, 'at most');
    terms.accept(reader, 'units');
    return { verb, count, place, to, atMost };
  }

  private submerging(reader: Reader): Order {
    const { terms } = this;
    const place = terms.optionalPlace(reader);
    if (place && terms.startsRounds(reader)) return { verb: 'dive', place, rounds: terms.rounds(reader, 0) };
    if (place && reader.done) reader.refuse(phrase('aa1940.submerge-form'));
    const choice = reader.expect(this.submergings, phrase('axis-allies.a-submerging'));
    return { verb: 'submerge', choice, place: place ?? terms.optionalPlace(reader) };
  }

  private clearing(reader: Reader): Clear {
    if (this.terms.acceptLink(reader, 'all')) return { verb: 'clear' };
    const topic = reader.expect(this.vocabulary.verbs, phrase('aa1940.a-standing-verb'));
    return isStandingVerb(topic) ? { verb: 'clear', topic } : reader.refuse(phrase('aa1940.clear-form'));
  }
}
