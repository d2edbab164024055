/** Works out a seat's menus beforehand, for a page that has no server to ask. */

import { isDeepStrictEqual } from 'node:util';
import { byKey, distinct, kept, mapValues } from '../../../base/collections.ts';
import type { IndexedMenu, Menu, MenuBook, PartOfTurn } from '../../../browser/protocol/offers.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Offer, Offers } from '../../../kit/offers.ts';
import { asLines, type Judged, judgeTyped } from '../../../kit/submission/judge.ts';
import type { Voice } from '../../../wording/voice.ts';
import type { Game } from '../../game/game.ts';
import { menuOf, NO_OFFERS, offersAfter } from './menus.ts';
import { openersIn } from './openers.ts';

/** What the books of one file may still take. Past it a line opens nothing, and what would follow it is typed. */
interface Room {
  openings: number;
  sequels: number;
  characters: number;
}

export const ROOM_IN_A_FILE: Readonly<Room> = { openings: 40, sequels: 80, characters: 700_000 };

const PROBES = 5;

/** A whole menu, with lines that lead to it. */
interface Start {
  readonly lines: readonly string[];
  readonly menu: Menu;
}

export function menuBookOf(game: Game, seat: Seat, voice: Voice, room: Room): MenuBook {
  const writer = new BookWriter(game, seat, voice, room);
  const book = writer.write([]);
  const line = writer.parting;
  return line === undefined
    ? book
    : { ...book, later: { line, ...new BookWriter(game, seat, voice, room).write([line]) } };
}

/** Writes the menus of one part of a turn. */
class BookWriter {
  /** The line that begins a later part, once one has been met. */
  parting: string | undefined;
  private readonly book: PartOfTurn = { offers: [], menus: [], openings: {}, sequels: {} };
  private readonly offerIndexes = new Map<string, number>();
  private readonly menuIndexes = new Map<string, number>();
  /** By the menu's index. */
  private readonly starts = new Map<number, Start>();
  private readonly lastOfTitle = new Map<string, Menu>();

  constructor(
    private readonly game: Game,
    private readonly seat: Seat,
    private readonly voice: Voice,
    private readonly room: Room,
  ) {}

  /** `lines` lead to the part. */
  write(lines: readonly string[]): PartOfTurn {
    const judged = this.judge(lines);
    const first = this.menuOf(judged ? this.offersAfter(judged) : NO_OFFERS);
    this.starts.set(this.addMenu(first), { lines, menu: first });
    // The loop also meets the starts that it adds, so a line that only a card allows has its menu too.
    for (const start of this.starts.values()) this.addOpenings(start, first);
    for (const start of this.starts.values()) this.addSequels(start);
    return this.book;
  }

  private addOpenings({ lines: above, menu: before }: Start, first: Menu): void {
    const { book, room, lastOfTitle } = this;
    for (const { line, title, isExact, opensVerbs } of openersIn(before)) {
      if (!isExact || line in book.openings || room.openings <= 0 || room.characters <= 0) continue;
      const lines = [...above, line];
      const judged = line === this.parting ? undefined : this.judge(lines);
      if (!judged) continue;
      if (this.endsOnParting(judged)) {
        this.parting = line;
        continue;
      }
      const offers = this.offersAfter(judged);
      room.openings -= 1;
      const menu = opensVerbs
        ? this.withVerbsAnew(before, offers, opensVerbs)
        : (this.twinOf(lastOfTitle.get(title), first, offers) ?? this.menuOf(offers));
      const index = this.addMenu(menu);
      book.openings[line] = index;
      lastOfTitle.set(title, menu);
      kept(this.starts, index, () => ({ lines, menu }));
    }
  }

  private withVerbsAnew(before: Menu, offers: Offers, verbs: readonly string[]): Menu {
    const { listed } = this.menuOf(offers, []);
    const { at } = this.menuOf(offers, undefined, verbs);
    const othersAt = (place: string): Offer<string>[] =>
      before.at[place]?.filter(({ verb = '' }) => !verbs.includes(verb)) ?? [];
    const places = distinct([...Object.keys(at), ...Object.keys(before.at)]);
    const atEach = byKey(places, (place) => [...(at[place] ?? []), ...othersAt(place)]);
    return { listed, at: Object.fromEntries(Object.entries(atEach).filter(([, some]) => some.length > 0)) };
  }

  /**
   * Most of the work is at the spaces, and cards of one value offer the same there. So an opening takes over
   * the spaces of the last one of its title, if it agrees with that one at a few of those which that one changed.
   */
  private twinOf(earlier: Menu | undefined, first: Menu, offers: Offers): Menu | undefined {
    if (!earlier) return undefined;
    const agrees = (menu: Menu, place: string): boolean => isDeepStrictEqual(menu.at[place], earlier.at[place]);
    const changed = Object.keys(earlier.at).filter((place) => !agrees(first, place));
    const probes = changed.filter((_, index) => index % Math.ceil(changed.length / PROBES) === 0);
    const probed = changed.length >= PROBES && this.menuOf(offers, probes);
    return probed && probes.every((place) => agrees(probed, place)) ? { ...probed, at: earlier.at } : undefined;
  }

  /** An order with units is tried once for each goal, for the kinds of offer that it adds there and in the list. */
  private addSequels({ lines: above, menu: before }: Start): void {
    const { book, room } = this;
    const isNewTo =
      (old: readonly Offer<string>[] = []) =>
      (offer: Offer<string>) =>
        !old.some(({ title, group }) => title === offer.title && group === offer.group);
    for (const { line, key, places, isExact, opensVerbs } of openersIn(before)) {
      if (isExact || key in book.sequels || room.sequels <= 0 || room.characters <= 0) continue;
      room.sequels -= 1;
      const judged = this.judge([...above, line]);
      if (!judged) continue;
      const { listed, at } = this.menuOf(this.offersAfter(judged), places, opensVerbs);
      const added = mapValues(at, (some, place) => some.filter(isNewTo(before.at[place])));
      book.sequels[key] = this.addMenu({ listed: listed.filter(isNewTo(before.listed)), at: added });
    }
  }

  /** Nothing where a line is refused. */
  private judge(lines: readonly string[]): Judged | undefined {
    const { rules, position } = this.game;
    const judged = judgeTyped(rules, position, this.seat, asLines(lines));
    return judged.refusals.some(({ line }) => line !== undefined) ? undefined : judged;
  }

  private endsOnParting({ position, turn }: Judged): boolean {
    const isParted = (orders: Judged['turn']): boolean =>
      this.game.rules.laterPart?.(position, this.seat, orders) !== undefined;
    return isParted(turn) && !isParted(turn.slice(0, -1));
  }

  private offersAfter(judged: Judged): Offers {
    return offersAfter(this.game.rules, judged, this.seat, this.voice, true);
  }

  private menuOf(offers: Offers, places?: readonly string[], verbs?: readonly string[]): Menu {
    return menuOf(this.game.rules, offers, this.voice, places, verbs);
  }

  private addMenu({ listed, at }: Menu): number {
    const indexesOf = (offers: readonly Offer<string>[]): number[] =>
      offers.map((offer) => this.addOnce(this.book.offers, this.offerIndexes, offer));
    const menu: IndexedMenu = { listed: indexesOf(listed), at: mapValues(at, indexesOf) };
    return this.addOnce(this.book.menus, this.menuIndexes, menu);
  }

  private addOnce<T>(list: T[], indexes: Map<string, number>, item: T): number {
    const text = JSON.stringify(item);
    return kept(indexes, text, () => {
      this.room.characters -= text.length;
      return list.push(item) - 1;
    });
  }
}
