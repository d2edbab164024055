/** A game's reports and maps, for a forum or for keeping. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { Language } from '../../base/phrase.ts';
import { suggest } from '../../files/documents.ts';
import { InputError, RefusedError } from '../../files/errors.ts';
import type { Game } from '../../referee/game/game.ts';
import type { Home } from '../../referee/game/home.ts';
import { readGame } from '../../referee/game/transactions.ts';
import { lastTurn, turnStands, turnsAfter } from '../../referee/game/turns.ts';
import { readerOf, voiceOf } from '../../referee/notify/readers.ts';
import { pastReportOf, reportOf } from '../../referee/notify/reports.ts';
import type { Report } from '../../report/letter.ts';
import { drawMaps, type MapPicture } from '../../report/map/draw.ts';
import { actionIn } from '../../report/pictures.ts';
import { type Format, type Reader, renderReport, reportMaps } from '../../report/render.ts';
import { print } from '../output.ts';

interface Flags {
  readonly turn?: number;
  readonly seat?: string;
  readonly language?: Language;
}

type Picture = Pick<MapPicture, 'svg' | 'png'>;
type ReportFlags = Flags & { readonly format: Format; readonly out?: string };
type MapFlags = Flags & { readonly view?: string; readonly format?: string; readonly out: string };

/** With no turn named, `isNow` shows edits made since the latest. A turn under review is shown only by its number. */
function lookUp(home: Home, id: string, flags: Flags, isNow: boolean): { report: Report; reader: Reader } {
  return readGame(home, id, (game) => {
    const seats = seatsOf(game, flags.seat);
    const person = (seats[0] && game.holderOf(seats[0])) || game.locale;
    const language = flags.language ?? person.language;
    const reader = readerOf(home, id, { language, timezone: person.timezone });
    if (game.life.isInReview && flags.turn === undefined) return { reader, report: lastReleased(game, seats) };
    const last = lastTurn(game);
    const n = flags.turn ?? last;
    if (n === undefined || (isNow && flags.turn === undefined)) {
      return { reader, report: reportOf(game, { seats, language }, 'status', last === undefined ? [] : [last]) };
    }
    if (!turnStands(game, n)) throw new RefusedError(`No turn ${n} stands in ${id}. The latest is turn ${last ?? 0}.`);
    return { reader, report: pastReportOf(game, seats, n) };
  });
}

function lastReleased(game: Game, seats: readonly string[]): Report {
  const n = turnsAfter(game, -1).findLast((each) => each <= game.state.publishedThrough);
  if (n === undefined) throw new RefusedError(`The first reports of ${game.id} wait for the moderator's review.`);
  return pastReportOf(game, seats, n);
}

function seatsOf({ rules }: Game, seat: string | undefined): string[] {
  if (seat === undefined) return [];
  if (!rules.seats.includes(seat))
    throw new InputError(`--seat: there is no seat "${seat}"; ${suggest(seat, rules.seats)}`);
  return [seat];
}

export async function printReport(home: Home, id: string, flags: ReportFlags): Promise<void> {
  const { report, reader } = lookUp(home, id, flags, false);
  const text = await renderReport(report, reader, flags.format);
  if (flags.out === undefined) {
    process.stdout.write(text);
    return;
  }
  writeFileSync(flags.out, text);
  print(flags.out);
  for (const map of flags.format === 'html' ? [] : await reportMaps(report, reader)) {
    print(await writePicture(join(dirname(flags.out), `${map.filename}.png`), map, 'png'));
  }
}

export async function writeMaps(home: Home, id: string, flags: MapFlags): Promise<void> {
  const { report, reader } = lookUp(home, id, flags, true);
  const ending = extname(flags.out).slice(1).toLowerCase();
  const isOneFile = flags.out === '-' || ending === 'png' || ending === 'svg';
  const format = flags.format ?? (ending === 'svg' ? 'svg' : 'png');
  const pictures = drawMaps({
    ...readGame(home, id, (game) => game.rulebook),
    state: report.map,
    seats: report.seats,
    ...actionIn(report.chapters),
    voice: voiceOf(reader),
    all: !isOneFile,
    view: flags.view,
  });
  const [first] = pictures;
  if (!first) throw new RefusedError(`The game ${id} has no map.`);
  if (flags.out === '-') process.stdout.write(await bytesOf(first, format));
  else if (isOneFile) print(await writePicture(flags.out, first, format));
  else
    for (const picture of pictures)
      print(await writePicture(join(flags.out, `${id}-${picture.id}.${format}`), picture, format));
}

async function bytesOf(picture: Picture, format: string): Promise<string | Buffer> {
  return format === 'svg' ? picture.svg : picture.png();
}

/** Gives the file's name. */
export async function writePicture(file: string, picture: Picture, format: string): Promise<string> {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, await bytesOf(picture, format));
  return file;
}
