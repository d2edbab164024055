/** Works out a seat's menus beforehand, for a page that has no server to ask. */

import { kept, mapValues } from '../../../base/collections.ts';
import {
  begin,
  blankOf,
  everything,
  type Filling,
  fitting,
  lineOf,
  pastForced,
  withChoice,
  withNumber,
  withPicks,
} from '../../../browser/protocol/filling.ts';
import type { MenuBook } from '../../../browser/protocol/offers.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Offer, Offers } from '../../../kit/offers.ts';
import { asLines, judgeTyped } from '../../../kit/submission/judge.ts';
import type { Voice } from '../../../wording/voice.ts';
import type { Game } from '../../game/game.ts';
import { menuOf, NO_OFFERS, offersAfter, wordOffer } from './menus.ts';

/** What the books of one file may still take. Past it a line opens nothing, and the rest of the turn is typed. */
export interface Room {
  menus: number;
  sequels: number;
  characters: number;
}

export const ROOM_IN_A_FILE: Readonly<Room> = { menus: 40, sequels: 80, characters: 700_000 };
const MOST_LINES_OF_AN_OFFER = 8;

export function menuBookOf(game: Game, seat: Seat, voice: Voice, room: Room): MenuBook {
  return new BookWriter(game, seat, voice, room).write();
}

class BookWriter {
  private readonly book: MenuBook = { offers: [], menus: [], openings: [], sequels: {} };
  private readonly offerIndexes = new Map<string, number>();
  private readonly menuIndexes = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly seat: Seat,
    private readonly voice: Voice,
    private readonly room: Room,
  ) {}

  write(): MenuBook {
    const { book, room } = this;
    this.addMenu(this.offersAfter([]) ?? NO_OFFERS);
    for (const [offer, line] of this.openersIn(0)) {
      const offers = room.menus > 0 && room.characters > 0 && this.offersAfter([line]);
      if (offers) book.openings.push({ offer, line, menu: this.addMenu(offers) });
    }
    for (const opening of book.openings) this.addSequels(opening);
    return book;
  }

  /** A later line that opens, such as an attack, is tried once, for what it adds to the list. */
  private addSequels({ line: first, menu }: MenuBook['openings'][number]): void {
    const { book, room } = this;
    for (const [offer, line] of this.openersIn(menu)) {
      if (offer in book.sequels || room.sequels <= 0 || room.characters <= 0) continue;
      room.sequels -= 1;
      const listed = this.offersAfter([first, line])?.listed() ?? [];
      const indexes = listed.map((each) => this.addOffer(wordOffer(each, this.voice)));
      book.sequels[offer] = indexes.filter((index) => !book.menus[menu]?.listed.includes(index));
    }
  }

  /** Nothing where a line is refused. */
  private offersAfter(lines: readonly string[]): Offers | undefined {
    const { rules, position } = this.game;
    const judged = judgeTyped(rules, position, this.seat, asLines(lines));
    if (judged.refusals.some(({ line }) => line !== undefined)) return undefined;
    return offersAfter(rules, judged, this.seat, this.voice);
  }

  private openersIn(menu: number): (readonly [offer: number, line: string])[] {
    const { listed = [], at = {} } = this.book.menus[menu] ?? {};
    return [...new Set([...listed, ...Object.values(at).flat()])].flatMap((index) => {
      const offer = this.book.offers[index];
      const lines = offer?.opens ? linesOf(begin(offer)).slice(0, MOST_LINES_OF_AN_OFFER) : [];
      return lines.map((line) => [index, line] as const);
    });
  }

  private addMenu(offers: Offers): number {
    this.room.menus -= 1;
    const { listed, at } = menuOf(this.game.rules, offers, this.voice);
    const indexesOf = (some: readonly Offer<string>[]): number[] => some.map((offer) => this.addOffer(offer));
    return this.addOnce(this.book.menus, this.menuIndexes, { listed: indexesOf(listed), at: mapValues(at, indexesOf) });
  }

  private addOffer(offer: Offer<string>): number {
    return this.addOnce(this.book.offers, this.offerIndexes, offer);
  }

  private addOnce<T>(list: T[], indexes: Map<string, number>, item: T): number {
    const text = JSON.stringify(item);
    return kept(indexes, text, () => {
      this.room.characters -= text.length;
      return list.push(item) - 1;
    });
  }
}

/** A line for each choice, with all the units that there are. */
function linesOf(filling: Filling): string[] {
  const blank = blankOf(filling);
  if (!blank) return [lineOf(filling)];
  if (blank.pick === 'number') return linesOf(pastForced(withNumber(filling, blank.least)));
  if (blank.pick !== 'one') return linesOf(pastForced(withPicks(filling, blank, everything(blank))));
  const choices = fitting(filling, blank).slice(0, MOST_LINES_OF_AN_OFFER);
  return choices.flatMap((choice) => linesOf(pastForced(withChoice(filling, choice))));
}
