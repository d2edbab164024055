/** Units that go somewhere, with the parts in any order: "Aachen -> Liege: GE1", "To Warsaw: RU2, RU4". */

import { endOf, groupBy, Lexicon, phrase, refuse, wordList } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Order, UnitRef } from '../rules/order.ts';
import { isBox, unitId } from '../world/pieces.ts';
import { accepts, hasMore, readLocatedUnits, readPlace, readUnits, startingAt, startsUnits } from './parts.ts';
import type { Cursor } from './vocabulary.ts';

export type Way = 'move' | 'redeploy' | 'place' | 'retreat';

/** These say that units go, and leave it to the card or the question to say how. */
const GOING = Lexicon.ofKeywords({
  going: wordList(
    'back, fall back, falls back, pull back, pulls back, withdraw, withdraws, reinforce, reinforces, occupy, occupies',
    'head, heads, enter, enters, return, returns, bring, take, transfer, отходит, отходят, отвожу, занимает, усилить',
    '옮깁니다, 옮긴다, 갑니다, 간다, 보냅니다, 보낸다',
  ),
});

interface Stop {
  readonly place: string;
  readonly role: 'from' | 'to' | 'via' | 'none';
}

/** One order for each space that the units set out from. */
export function readJourney(line: Cursor, way: Way, position: Position): Order[] {
  const { units, stops } = gather(line);
  const origin = originOf(stops, units, position);
  const [passed, goals] = [true, false].map((isVia) =>
    stops.filter((stop) => stop !== origin && (stop.role === 'via') === isVia).map(({ place }) => place),
  ) as [string[], string[]];
  const isPlain = goals.length === 1 || (goals.length > 1 && passed.length === 0);
  if (units.length === 0 || !isPlain || hasSecondOrigin(stops, origin)) line.refuseNext(phrase('orders.a-place'));

  const path = [...passed, ...goals];
  const located = startingAt(units, origin?.place);
  if (way === 'redeploy' || way === 'place') {
    if (path.length > 1 || (way === 'place' && origin)) line.refuseNext(phrase('orders.a-place'));
    return [{ verb: way, units: located, to: endOf(path) }];
  }
  const box = [origin?.place ?? '', ...path].find(isBox);
  if (box) refuse('paths-of-glory.needs-sr', {}, 'A1');
  if (way === 'retreat') return [{ verb: way, units, place: origin?.place, path }];
  // "GE1 in Aachen" only says where it stands.
  if (!origin && path.length === 1 && standIn(position, units, endOf(path))) line.refuseNext(phrase('orders.a-place'));
  const groups = groupBy(located, (unit) => unit.from ?? spacesWith(position, unit)[0]);
  return [...groups.values()].map((group) => ({ verb: way, units: group, path }));
}

function gather(line: Cursor): { units: UnitRef[]; stops: Stop[] } {
  const [units, stops]: [UnitRef[], Stop[]] = [[], []];
  while (hasMore(line)) {
    if (line.accept(GOING)) continue;
    if (accepts(line, 'with') || startsUnits(line)) {
      // A second list would have a route of its own, and the line is then several orders.
      if (units.length > 0) line.refuseNext(phrase('orders.a-place'));
      // After their goal, each of the units may have a place of its own: "Lemberg: AH4 from Przemysl, AH2 from Munkacs".
      const hasGoal = stops.length === 1 && stops[0]?.role !== 'from';
      units.push(...(hasGoal ? readLocatedUnits(line) : readUnits(line)));
    } else stops.push(readStop(line, stops.at(-1)));
  }
  return { units, stops };
}

function readStop(line: Cursor, last: Stop | undefined): Stop {
  const said = (['from', 'to', 'via'] as const).find((word) => accepts(line, word));
  if (!said) accepts(line, 'at');
  const place = readPlace(line, line.vocabulary.anywhere);
  const particle = line.role === 'in' ? 'to' : line.role;
  return { place, role: said ?? (particle === 'none' && last?.role === 'via' ? 'via' : particle) };
}

/** A first place with no preposition is where the units start, if that is where they stand. */
function originOf(stops: readonly Stop[], units: readonly UnitRef[], position: Position): Stop | undefined {
  const [first] = stops;
  const isStart =
    stops.length > 1 && first?.role === 'none' && (isBox(first.place) || standIn(position, units, first.place));
  return stops.find(({ role }) => role === 'from') ?? (isStart ? first : undefined);
}

function hasSecondOrigin(stops: readonly Stop[], origin: Stop | undefined): boolean {
  return stops.some((stop) => stop.role === 'from' && stop !== origin);
}

function standIn(position: Position, units: readonly UnitRef[], place: string): boolean {
  return units.every((unit) => !unit.from && spacesWith(position, unit).includes(place));
}

function spacesWith({ spaces }: Position, { unit }: UnitRef): string[] {
  return Object.keys(spaces).filter((id) => spaces[id]?.units?.some((counter) => unitId(counter) === unit));
}
