/** Stands in for the referee, from the menus that it worked out beforehand. It can judge no line. */

import { mapValues } from '../../base/collections.ts';
import { numberLines } from '../../base/lines.ts';
import type { Offer } from '../../kit/offers.ts';
import type { Adviser } from '../drafting/advice.ts';
import type { Draft, Origin } from '../drafting/draft.ts';
import type { Offline } from '../protocol/board.ts';
import { begin, blankOf, lineOf } from '../protocol/filling.ts';
import type { Menu, MenuBook } from '../protocol/offers.ts';
import type { Check } from '../protocol/requests.ts';
import { Stock } from './stock.ts';

export class BookAdviser implements Adviser {
  /** Of each offer that was handed out, in its book. */
  private readonly indexes = new WeakMap<Offer<string>, number>();

  constructor(private readonly file: Pick<Offline, 'board' | 'books'>) {}

  readonly indexOf = (offer: Offer<string>): number | undefined => this.indexes.get(offer);

  async check(_: string, draft: Draft): Promise<Check> {
    const lines = numberLines(draft.text).map((line) => ({ ...line, is: 'other' as const, notes: [] }));
    const ways = originsOf(draft).map(({ place, places }) => (place === undefined ? places : [place, ...places]));
    return { lines, ways, faults: [], warnings: [], forecasts: [] };
  }

  async menu(seat: string, draft: Draft): Promise<Menu> {
    const book = this.file.books[seat];
    if (!book) return { listed: [], at: {} };
    const { listed, at } = menuAfter(book, draft);
    const written = numberLines(draft.text).map(({ text }) => text);
    const stock = new Stock(originsOf(draft), new Set(Object.keys(this.file.board.spaces)));
    const left = (indexes: readonly number[], place?: string): Offer<string>[] =>
      indexes.flatMap((index) => {
        const offer = book.offers[index] && stock.leftOf(book.offers[index], place);
        if (!offer || isWritten(offer, written)) return [];
        this.indexes.set(offer, index);
        return [offer];
      });
    const atEach = Object.entries(mapValues(at, left)).filter(([, offers]) => offers.length > 0);
    return { listed: left(listed), at: Object.fromEntries(atEach) };
  }
}

function originsOf({ text, origins }: Draft): Origin[] {
  return numberLines(text).flatMap((line) => (Object.hasOwn(origins, line.text) && origins[line.text]) || []);
}

/** The menu that the first opening line leads to, with what the last line that has a sequel adds. */
function menuAfter({ offers, menus, openings, sequels }: MenuBook, draft: Draft): MenuBook['menus'][number] {
  const [opening] = numberLines(draft.text).flatMap(({ text }) => {
    const byLine = openings.find(({ line }) => line === text);
    return byLine ?? openings.find(({ offer }) => offer === draft.origins[text]?.offer) ?? [];
  });
  const { listed = [], at = {} } = menus[opening?.menu ?? 0] ?? {};
  const opener = originsOf(draft).findLast(({ offer = -1 }) => offers[offer]?.opens)?.offer;
  return { listed: [...(sequels[opener ?? ''] ?? []), ...listed], at };
}

function isWritten(offer: Offer<string>, lines: readonly string[]): boolean {
  const filling = begin(offer);
  return !blankOf(filling) && filling.taken.length === 0 && lines.includes(lineOf(filling));
}
