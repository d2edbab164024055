/** Places and routes in an order: reading and writing them. */

import { ARROW, phrase, type Route, refuse, type Written } from '../../../kit/index.ts';
import { acceptLink, acceptSeparator, type Cursor, type Link, type Out, writeLink } from './links.ts';

export interface Journey {
  readonly from: string;
  readonly to: string;
}

export interface Itinerary extends Journey {
  readonly via?: Route;
}

export function readPlace(line: Cursor): string {
  line.acceptWord('the');
  return line.expect(line.vocabulary.places, phrase('orders.a-place'));
}

/** A place, with or without the word that leads to it. */
export function readPlaceAfter(line: Cursor, link: Link): string {
  acceptLink(line, link);
  return readPlace(line);
}

/** "[in PLACE]" */
export function readOptionalPlace(line: Cursor): string | undefined {
  const isAnnounced = acceptLink(line, 'in') || acceptLink(line, 'to');
  return isAnnounced || line.peek(line.vocabulary.places) ? readPlace(line) : undefined;
}

/** "[in] PLACE" */
export function readSite(line: Cursor): string {
  return readOptionalPlace(line) ?? readPlace(line);
}

/** "from A to B", "A -> B", "to B from A", or two names with Korean particles. */
export function readJourney(line: Cursor): Journey {
  const leadsWithGoal = acceptLink(line, 'to');
  const first = readPlaceAfter(line, 'from');
  const isGoalFirst = leadsWithGoal || line.role === 'to';
  if (line.done) refuse('axis-allies.half-a-journey', {});
  const second = readPlaceAfter(line, isGoalFirst ? 'from' : 'to');
  return isGoalFirst ? { from: second, to: first } : { from: first, to: second };
}

/** A journey and the spaces on its way: "from A to B via P", "from A via P to B" or "A -> P -> B". */
export function readItinerary(line: Cursor): Itinerary {
  const start = line.at;
  acceptLink(line, 'from');
  const origin = line.accept(line.vocabulary.places);
  const way = origin === undefined ? undefined : readVia(line);
  if (origin !== undefined && way) return { from: origin, to: readPlaceAfter(line, 'to'), via: way };

  line.at = start;
  const { from, to } = readJourney(line);
  const stops = [to];
  while (acceptLink(line, 'to')) stops.push(readPlace(line));
  const goal = stops.pop() ?? to;
  return { from, to: goal, via: stops.length > 0 ? stops : readVia(line) };
}

/** "[via P, Q]" */
export function readVia(line: Cursor): string[] | undefined {
  line.acceptWord(',');
  if (!acceptLink(line, 'via')) return undefined;
  const spaces = [readPlace(line)];
  for (;;) {
    const isSeparated = acceptSeparator(line) || line.acceptWord(ARROW);
    if (line.done || (!isSeparated && !line.peek(line.vocabulary.places))) return spaces;
    spaces.push(readPlace(line));
  }
}

export function writePlace(out: Out, id: string): string {
  return out.situation.world.isSea(id) ? id : out.place(id);
}

export function writePlaceAfter(out: Out, link: Link, id: string | undefined): Written {
  return id && [writeLink(out, link), writePlace(out, id)];
}

export function writeOptionalPlace(out: Out, id: string | undefined): Written {
  return id && [out.pick({ en: 'in', ru: ARROW, ko: '위치' }), writePlace(out, id)];
}

export function writeItinerary(out: Out, { from, to, via }: Itinerary): Written {
  const [start, goal] = [writePlace(out, from), writePlace(out, to)];
  return [out.language === 'en' ? ['from', start, 'to', goal] : [start, ARROW, goal], writeVia(out, via)];
}

export function writeVia(out: Out, via: Route | undefined): Written {
  return via && [writeLink(out, 'via'), via.map((id) => writePlace(out, id)).join(', ')];
}
