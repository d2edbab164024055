/** Sorts every line that a seat wrote into orders, faults, doubts and talk. No line is in none of them. */

import { once } from '../../base/collections.ts';
import { type Line, MAX_LINE_LENGTH, SIGNATURE_MARK, splitComment, withoutBullet } from '../../base/lines.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { OrderLine, Reading, Rules, Seat } from '../contract.ts';
import { MOST_FAULTS } from '../refusal.ts';
import { earOf } from './ear.ts';
import { changesNothing, isObscure, labelOf, lends, type PlainLine, type Section, sectionsOf } from './headings.ts';
import { Parter } from './later-part.ts';
import { plainLines, type TypedLine } from './plain-lines.ts';
import { isReservedHeading, namesLaterRound } from './reservations.ts';
import { isAmbiguous, isRead, isSequel, type Sense, SentenceReader, type Understood } from './sentence.ts';
import { readSeveral } from './several.ts';
import { mended } from './suggestions.ts';
import { bearingOf, tagsIn } from './talk.ts';
import { topicIn, topicOfLine } from './topics.ts';
import { withTurnParts } from './turn-parts.ts';
import { isSignOff, judgeUnread } from './unread.ts';
import { MOST_PIECES, readRejoining } from './wraps.ts';

export interface Unread<Order = unknown> extends Line {
  readonly reason: Phrase;
  /** What the line would order if the reason's "did you mean" were taken. */
  readonly mended?: Understood<Order>;
}

/** Letters in no language's order: «êóïèòü», «РєСѓРїРёС‚СЊ». Such a line may have been an order, so it is never talk. */
const GARBLED = /(?:[À-ÖØ-öø-ÿ][^\s!-~]{1,2}){2}|(?:[РС][^\s!-~А-Я]){3}/;

export class Sheet<Order> {
  readonly orders: OrderLine<Order>[] = [];
  readonly faults: Unread<Order>[] = [];
  readonly doubts: Unread<Order>[] = [];
  /** Talk, headings and sums. */
  readonly chat: Line[] = [];
  /** Lines that say that nothing is done. */
  readonly still: Line[] = [];
  /** Where the reading stopped, after too many faults. */
  stoppedAt: number | undefined;

  private readonly above: Order[] = [];
  private readonly reader: SentenceReader<unknown, Order>;
  private readonly parter: Parter<Order>;
  /** The heading that sets the lines now being read aside. */
  private reservation: string | undefined;
  /** What the heading above says that the lines now being read are about. */
  private topic: unknown;
  private isInSignature = false;

  constructor(
    rules: Rules<unknown, Order>,
    position: unknown,
    seat: Seat,
    lines: readonly TypedLine[],
    otherSeats: readonly Seat[] = [],
  ) {
    const ear = once(() => earOf(rules, position, seat, otherSeats));
    this.reader = new SentenceReader(rules, position, seat, ear);
    const plain = withTurnParts(plainLines(lines), ear());
    this.parter = new Parter(rules, position, seat, plain);
    const kindOf = (text: string): Reading<Order>['is'] =>
      text.length > MAX_LINE_LENGTH ? 'order' : this.reader.reading(text).is;
    for (const section of sectionsOf(plain, ear, kindOf)) {
      if (this.stoppedAt !== undefined || this.endsBefore(section.heading)) break;
      this.readSection(section);
    }
    const parting = this.parter.found;
    if (parting) this.append(new Sheet(rules, parting.position, seat, lines.slice(parting.from), otherSeats));
    for (const list of [this.chat, this.faults, this.doubts]) list.sort((a, b) => a.number - b.number);
  }

  private append(later: Sheet<Order>): void {
    const implied = this.parter.impliedBy(later.orders);
    this.orders.push(...(implied ? [implied] : []), ...later.orders);
    this.chat.push(...later.chat.filter(({ number }) => number !== implied?.number));
    this.faults.push(...later.faults);
    this.doubts.push(...later.doubts);
    this.still.push(...later.still);
    this.stoppedAt = later.stoppedAt;
  }

  /** Whether this line and the rest are left for a later part of the turn. */
  private endsBefore(line: PlainLine | undefined): boolean {
    if (this.parter.found) return true;
    if (line?.begins === undefined || this.reservation !== undefined || this.reader.isOrder(line.text)) return false;
    return this.parter.beginsAt(line, this.orders);
  }

  private readSection({ heading, lines }: Section): void {
    // «При успехе - в Руан» looks like a heading until the orders above it are known.
    if (!heading || heading.text.length > MAX_LINE_LENGTH || isSequel(this.reader.read(heading.text, this.above))) {
      this.readLines(heading ? [heading, ...lines] : lines);
      return;
    }
    const ear = this.reader.ear();
    const label = labelOf(heading.text);
    const isReserved = isReservedHeading(label, ear.rounds);
    this.noteHeading(label, isReserved);
    const end = endOfList(heading, lines);
    // A game may know a short name that its vocabulary lacks: "110", "Yugo".
    const mayLend = isReserved || lends(label, ear);
    const isLent =
      (mayLend || /^\S+$/.test(label)) && lines.slice(0, end).some(({ text }) => this.borrows(label, text));
    const lead = mayLend || isLent ? label : undefined;
    const isOwnOrder = !isLent && this.reader.isOrder(heading.text) && bearingOf(label, ear) === 'order';
    if (isLent || (!isOwnOrder && (isReserved || changesNothing({ heading, lines }, ear)))) this.passOver(heading);
    else if (isObscure(tagsIn(label, ear))) this.doubt(heading, phrase('orders.obscure-heading'));
    else this.readLines([heading]);
    this.readLines(lines.slice(0, end), lead);
    // A topic or a reservation holds over a heading right below it, and ends with the first lines.
    if (lines.length === 0) return;
    this.topic = undefined;
    this.readLines(lines.slice(end));
    this.reservation = undefined;
  }

  private noteHeading(label: string, isReserved: boolean): void {
    if (isReserved) this.reservation = label;
    this.topic = topicIn(label, this.reader.ear()) ?? this.topic;
  }

  private borrows(lead: string, text: string): boolean {
    const [under, alone] = [this.read(text, lead), this.read(text)];
    if (under.is !== 'orders') return false;
    if (!giveSameOrders(under, this.reader.underTopic(topicIn(lead, this.reader.ear()), under, text))) return true;
    if (under.isExplicit) return false;
    return alone.is !== 'orders' || !giveSameOrders(alone, under);
  }

  private readLines(lines: readonly PlainLine[], heading?: string): void {
    let lead = heading;
    for (let index = 0; index < lines.length; ) {
      const line = lines[index] as PlainLine;
      if (this.faults.length >= MOST_FAULTS) {
        this.stoppedAt ??= line.number;
        return;
      }
      if (this.endsBefore(line)) return;
      const next = lines.slice(index + 1, index + MOST_PIECES).filter(({ doubt }) => !doubt === !line.doubt);
      const isOrderLike = (text: string): boolean => bearingOf(text, this.reader.ear()) === 'order';
      const { text, sense, pieces } = readRejoining([line, ...next], (each) => this.read(each, lead), isOrderLike);
      const typed = lines.slice(index, index + pieces).map((piece) => piece.typed);
      this.sort({ ...line, text, typed: typed.join(' ') }, sense, lead);
      index += pieces;
      if (sense.is === 'orders') this.parter.afterLine(lines[index - 1] as PlainLine, this.orders);
      if (sense.is === 'remark' || this.isInSignature || text === SIGNATURE_MARK) lead = undefined;
    }
  }

  private read(text: string, lead?: string): Sense<Order> {
    if (text.length > MAX_LINE_LENGTH)
      return { is: 'fault', fault: phrase('orders.line-too-long', { limit: MAX_LINE_LENGTH }) };
    const whole = this.reader.readUnder(lead, text, this.above);
    if (isRead(whole) || isAmbiguous(whole) || (whole.is === 'doubt' && whole.isWhole)) return whole;
    if (GARBLED.test(splitComment(text).order)) return { is: 'fault', fault: phrase('orders.garbled') };
    if (bearingOf(text, this.reader.ear()) === 'none') return whole;
    return readSeveral(this.reader, lead, text, this.above) ?? whole;
  }

  private sort(line: PlainLine, sense: Sense<Order>, lead: string | undefined): void {
    const quoted = { number: line.number, text: line.typed };
    if (sense.is === 'remark') this.passOver(line);
    else if (sense.is !== 'orders') this.sortUnread(line, sense, lead);
    else if (line.doubt) this.doubt(line, line.doubt);
    else if (this.isForLaterRound(line.text))
      this.faults.push({ ...quoted, reason: phrase('orders.with-reservation') });
    else if (this.reservation === undefined || this.reader.readAsSequel(this.reservation, line.text, this.above))
      this.take(
        line,
        this.reader.underTopic(topicOfLine(line.text, this.reader.ear()) ?? this.topic, sense, line.text),
      );
    else this.faults.push({ ...quoted, reason: phrase('orders.under-reservation', { heading: this.reservation }) });
  }

  /** "Round 3: buy 5 inf". In 1914, «ход 2 пех…» is a move, so only a label can name a round. */
  private isForLaterRound(text: string): boolean {
    const [label = '', order] = splitComment(text).order.split(':');
    return (
      order !== undefined && !this.reader.isOrder(text) && namesLaterRound(labelOf(label), this.reader.ear().rounds)
    );
  }

  private sortUnread(line: PlainLine, sense: Sense<Order>, lead: string | undefined): void {
    const read = (text: string): Sense<Order> => this.read(text, lead);
    const ear = this.reader.ear();
    const given = sense.is === 'fault' ? sense.fault : (sense.is === 'doubt' && sense.reason) || undefined;
    const cure = given && mended(line.text, given, read);
    const isListed = lead !== undefined && (/\d/.test(line.text) || isBulleted(line.text));
    const followsOrder = (this.orders.at(-1)?.number ?? -1) >= line.number - 1;
    const hasShape = isAmbiguous(sense) || ('hasShape' in sense && sense.hasShape === true);
    const setting = {
      ear,
      read,
      hasShape,
      isCurable: cure !== undefined,
      isListed,
      followsOrder,
      isAboveOrders: this.orders.length === 0,
      isSigned: this.isInSignature,
    };
    const { is, reason } = judgeUnread(line.text, sense.is === 'fault', given, setting);
    const unread = { number: line.number, text: line.typed, reason, mended: cure };
    if (is === 'talk') this.passOver(line);
    else if (line.doubt) this.doubts.push({ ...unread, reason: line.doubt });
    else this[is === 'fault' ? 'faults' : 'doubts'].push(unread);
    this.isInSignature ||= is === 'talk' && isSignOff(line.text, ear);
  }

  private doubt({ number, typed }: PlainLine, reason: Phrase): void {
    this.doubts.push({ number, text: typed, reason });
  }

  private passOver({ number, typed }: PlainLine): void {
    this.chat.push({ number, text: typed });
  }

  private take({ number, text, typed }: PlainLine, { orders, replaces, isExplicit }: Understood<Order>): void {
    this.isInSignature = false;
    const at = replaces === undefined ? -1 : this.above.indexOf(replaces);
    const earlier = this.orders[at];
    const whole = earlier ? `${earlier.typed ?? earlier.text} ${typed}` : typed;
    // Markup that the game itself reads past stays, so that the digest is that of the line as it was sent.
    const staysAsTyped = isExplicit && orders[0]?.text === text && typed !== text && this.readsAlike(typed, text);
    const lines = orders.map(({ order, text: worded }) => {
      const line = { number: earlier?.number ?? number, text: staysAsTyped ? typed : worded, order };
      return line.text === whole ? line : { ...line, typed: whole };
    });
    const [start, count] = earlier ? [at, 1] : [this.orders.length, 0];
    this.orders.splice(start, count, ...lines);
    this.above.splice(start, count, ...lines.map(({ order }) => order));
    if (orders.length === 0) this.still.push({ number, text: typed });
  }

  private readsAlike(typed: string, plain: string): boolean {
    const [a, b] = [typed, plain].map((text) => this.reader.read(text, this.above));
    return a?.is === 'orders' && b?.is === 'orders' && giveSameOrders(a, b) && this.reader.isOrder(typed);
  }
}

function giveSameOrders<Order>(a: Understood<Order>, b: Understood<Order>): boolean {
  return JSON.stringify(ordersIn(a)) === JSON.stringify(ordersIn(b));
}

function ordersIn<Order>({ orders }: Understood<Order>): Order[] {
  return orders.map(({ order }) => order);
}

function isBulleted(text: string): boolean {
  return withoutBullet(text) !== text && /\p{L}/u.test(text);
}

/** How many lines a heading's list has. A blank line ends it, unless the whole mail is spaced so. */
function endOfList(heading: Line, lines: readonly Line[]): number {
  const gaps = lines.map(({ number }, index) => number - (lines[index - 1] ?? heading).number);
  const end = gaps.findIndex((gap, index) => index > 0 && gap > (gaps[index - 1] as number));
  return end < 0 ? lines.length : end;
}
