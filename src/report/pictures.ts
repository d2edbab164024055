/** The maps of a letter, with the names of their files. */

import { distinct } from '../base/collections.ts';
import type { Wording } from './layout/wording.ts';
import type { Letter, MapsBlock, Report } from './letter.ts';
import type { MapOffer, MapPicture } from './map/draw.ts';
import type { SceneSource } from './map/scene.ts';

/** About a round's arrows are as many as a map can bear. */
const TURNS_ON_A_MAP = 8;

export interface ReportMap extends Pick<MapPicture, 'title' | 'svg' | 'png'> {
  /** Without the ending. */
  readonly filename: string;
}

export interface LetterMaps {
  /** Those that the reader asked for, and then those that a report's reader needs. */
  readonly wanted: readonly MapOffer[];
  readonly all: readonly MapOffer[];
  /** What the reader asked for, and the game lacks. */
  readonly unknown: readonly string[];
  draw(offer: MapOffer): ReportMap;
}

/** What a report's files are named after: its game, and the last turn that it knows. */
export function fileStem({ game, chapters, call }: Report): string {
  return `${game}-${chapters.at(-1)?.n ?? (call ? call.n - 1 : 0)}`;
}

function mapsBlockOf(letter: Letter): MapsBlock | undefined {
  const blocks = letter.kind === 'notice' ? letter.blocks : [...(letter.answer?.blocks ?? []), ...letter.preface];
  return blocks.find((block) => block.type === 'maps');
}

/** A question in the middle of an action comes with no maps of its own. */
function bringsMaps(letter: Letter): boolean {
  return letter.kind === 'report' && letter.occasion !== 'question' && !letter.hasNoBoard;
}

export function hasMaps(letter: Letter): boolean {
  return bringsMaps(letter) || mapsBlockOf(letter) !== undefined;
}

export async function mapsOf(letter: Letter, wording: Wording): Promise<LetterMaps | undefined> {
  const { game } = wording.reader;
  if (!game || !hasMaps(letter)) return undefined;
  // The coasts and the rasteriser are slow to load, and most commands draw nothing.
  const { shelfOf } = await import('./map/draw.ts');
  const block = mapsBlockOf(letter);
  const shown = letter.kind === 'report' ? shownBy(letter, game.rules.seats.length) : (block as MapsBlock);
  const stem = letter.kind === 'report' ? fileStem(letter) : `${game.id}-${block?.n}`;
  const shelf = shelfOf({ ...game, ...shown, voice: wording.voice });
  const answers = (block?.questions ?? []).map((question) => ({ ...question, offers: shelf.asked(question) }));
  return {
    wanted: distinct([...answers.flatMap(({ offers }) => offers), ...(bringsMaps(letter) ? shelf.needed() : [])]),
    all: shelf.all,
    unknown: answers.flatMap(({ name, offers }) => (name !== '' && offers.length === 0 ? name : [])),
    draw: (offer) => ({ ...offer.draw(), filename: `${stem}-${offer.id}` }),
  };
}

function shownBy(
  { map, seats, chapters }: Report,
  seatCount: number,
): Omit<SceneSource, 'voice'> & Pick<Report, 'seats'> {
  return { state: map, seats, ...actionIn(chapters.slice(-Math.max(TURNS_ON_A_MAP, seatCount))) };
}

/** The arrows and the battles that a map of these turns shows. */
export function actionIn(chapters: Report['chapters']): Pick<SceneSource, 'moves' | 'battles'> {
  const battles = chapters.flatMap(({ account }) => account.logs.filter((log) => log.isBattle));
  return {
    moves: chapters.flatMap(({ account }) => account.moves),
    battles: battles.flatMap((log) => log.place ?? []),
  };
}
