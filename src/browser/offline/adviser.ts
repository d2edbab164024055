/** Stands in for the referee, from the menus that it worked out beforehand. It can judge no line. */

import { distinct } from '../../base/collections.ts';
import { numberLines } from '../../base/lines.ts';
import type { Offer } from '../../kit/offers.ts';
import type { Adviser } from '../drafting/advice.ts';
import type { Draft, Origin } from '../drafting/draft.ts';
import type { Offline } from '../protocol/board.ts';
import { begin, blankOf, lineOf } from '../protocol/filling.ts';
import { type IndexedMenu, type Menu, type MenuBook, type PartOfTurn, sequelKey } from '../protocol/offers.ts';
import type { Check } from '../protocol/requests.ts';
import { joined } from './joining.ts';
import { Stock } from './stock.ts';

export class BookAdviser implements Adviser {
  constructor(private readonly file: Pick<Offline, 'board' | 'books'>) {}

  async check(_: string, draft: Draft): Promise<Check> {
    const lines = numberLines(draft.text).map((line) => ({ ...line, is: 'other' as const, notes: [] }));
    const ways = originsOf(
      draft,
      lines.map(({ text }) => text),
    ).map(({ place, places }) => (place === undefined ? places : [place, ...places]));
    return { lines, ways, faults: [], warnings: [], forecasts: [] };
  }

  async menu(seat: string, draft: Draft): Promise<Menu> {
    const wholeBook = this.file.books[seat];
    if (!wholeBook) return { listed: [], at: {} };
    const lines = numberLines(draft.text).map(({ text }) => text);
    const spaces = Object.keys(this.file.board.spaces);
    const stock = new Stock(originsOf(draft, lines), new Set(spaces));
    const { book, written } = latestPart(wholeBook, lines);
    const [whole, added] = [wholeMenus(book, written), addedMenus(book, originsOf(draft, written))];
    const offersIn = (menus: readonly IndexedMenu[], place?: string): Offer<string>[] => {
      const indexes = menus.flatMap(({ listed, at }) => (place === undefined ? listed : (at[place] ?? [])));
      return distinct(indexes).flatMap((index) => book.offers[index] ?? []);
    };
    // What a line adds is about that line's own units, so the stock has no say in it.
    const left = (place?: string): Offer<string>[] => {
      const inStock = joined(whole.map((menu) => offersIn([menu], place))).flatMap(
        (offer) => stock.leftOf(offer, place) ?? [],
      );
      return [...inStock, ...offersIn(added, place)].filter((offer) => !isWritten(offer, written));
    };
    const atEach = spaces.map((place) => [place, left(place)] as const).filter(([, offers]) => offers.length > 0);
    return { listed: left(), at: Object.fromEntries(atEach) };
  }
}

function originsOf({ origins }: Draft, lines: readonly string[]): Origin[] {
  return lines.flatMap((line) => (Object.hasOwn(origins, line) && origins[line]) || []);
}

/** The part of the turn that the draft has come to, and its lines. */
function latestPart(book: MenuBook, lines: readonly string[]): { book: PartOfTurn; written: readonly string[] } {
  const { later } = book;
  const parting = later ? lines.indexOf(later.line) : -1;
  return later && parting >= 0 ? { book: later, written: lines.slice(parting + 1) } : { book, written: lines };
}

/** Those of the draft's opening lines, the latest first, or else the empty draft's. */
function wholeMenus({ menus, openings }: PartOfTurn, lines: readonly string[]): IndexedMenu[] {
  const opened = lines.toReversed().flatMap((line) => (Object.hasOwn(openings, line) ? (openings[line] ?? []) : []));
  return (opened.length > 0 ? opened : [0]).flatMap((index) => menus[index] ?? []);
}

/** What a line adds to the list is written under it, so only the last such line's is offered. */
function addedMenus({ menus, sequels }: PartOfTurn, origins: readonly Origin[]): IndexedMenu[] {
  const added = origins.flatMap((origin) => menus[sequels[sequelKey(origin)] ?? -1] ?? []);
  return added.map((menu, index) => (index === added.length - 1 ? menu : { ...menu, listed: [] }));
}

function isWritten(offer: Offer<string>, lines: readonly string[]): boolean {
  const filling = begin(offer);
  return !blankOf(filling) && filling.taken.length === 0 && lines.includes(lineOf(filling));
}
