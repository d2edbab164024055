/** Stands in for the referee, from the menus that it worked out beforehand. It can judge no line. */

import { distinct } from '../../base/collections.ts';
import { numberLines } from '../../base/lines.ts';
import type { Offer } from '../../kit/offers.ts';
import type { Adviser } from '../drafting/advice.ts';
import type { Draft, Origin } from '../drafting/draft.ts';
import type { Offline } from '../protocol/board.ts';
import { begin, blankOf, lineOf } from '../protocol/filling.ts';
import { type IndexedMenu, type Menu, type MenuBook, sequelKey } from '../protocol/offers.ts';
import type { Check } from '../protocol/requests.ts';
import { Stock } from './stock.ts';

const NO_MENU: IndexedMenu = { listed: [], at: {} };

export class BookAdviser implements Adviser {
  constructor(private readonly file: Pick<Offline, 'board' | 'books'>) {}

  async check(_: string, draft: Draft): Promise<Check> {
    const lines = numberLines(draft.text).map((line) => ({ ...line, is: 'other' as const, notes: [] }));
    const ways = originsOf(draft).map(({ place, places }) => (place === undefined ? places : [place, ...places]));
    return { lines, ways, faults: [], warnings: [], forecasts: [] };
  }

  async menu(seat: string, draft: Draft): Promise<Menu> {
    const book = this.file.books[seat];
    if (!book) return { listed: [], at: {} };
    const written = numberLines(draft.text).map(({ text }) => text);
    const origins = originsOf(draft);
    const menus = menusAfter(book, written, origins);
    const spaces = Object.keys(this.file.board.spaces);
    const stock = new Stock(origins, new Set(spaces));
    const left = (indexes: readonly number[], place?: string): Offer<string>[] =>
      distinct(indexes).flatMap((index) => {
        const offer = book.offers[index] && stock.leftOf(book.offers[index], place);
        return offer && !isWritten(offer, written) ? [offer] : [];
      });
    const leftAt = (place: string): Offer<string>[] =>
      left(
        menus.flatMap(({ at }) => at[place] ?? []),
        place,
      );
    const atEach = spaces.map((place) => [place, leftAt(place)] as const).filter(([, offers]) => offers.length > 0);
    return { listed: left(menus.flatMap(({ listed }) => listed)), at: Object.fromEntries(atEach) };
  }
}

function originsOf({ text, origins }: Draft): Origin[] {
  return numberLines(text).flatMap((line) => (Object.hasOwn(origins, line.text) && origins[line.text]) || []);
}

/** The menus of the draft's opening lines, the latest first, or else the empty draft's; and then what its other lines add. */
function menusAfter(
  { menus, openings, sequels }: MenuBook,
  lines: readonly string[],
  origins: readonly Origin[],
): IndexedMenu[] {
  const opened = lines.toReversed().flatMap((line) => (Object.hasOwn(openings, line) ? (openings[line] ?? []) : []));
  const added = origins.map((origin) => menus[sequels[sequelKey(origin)] ?? -1] ?? NO_MENU);
  // What a line adds to the list is written under it, so it is offered only until the next order with a sequel.
  const last = added.findLast((menu) => menu !== NO_MENU);
  const standing = added.map((menu) => (menu === last ? menu : { ...menu, listed: [] }));
  return [...(opened.length > 0 ? opened : [0]).map((index) => menus[index] ?? NO_MENU), ...standing];
}

function isWritten(offer: Offer<string>, lines: readonly string[]): boolean {
  const filling = begin(offer);
  return !blankOf(filling) && filling.taken.length === 0 && lines.includes(lineOf(filling));
}
