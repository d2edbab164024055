/** Reads which army marches, and by which route. */

import { idsOf, isKorean, phrase, refuse } from '../../../kit/index.ts';
import type { OrderWith } from '../rules/order.ts';
import { armyId } from '../world/pieces.ts';
import { armyIn, armyMeant, takeOwner } from './armies.ts';
import { countIn, takeKeyword } from './parts.ts';
import { followsDash, isArmy, isKeyword, isLocative, isParted, isPlace } from './terms/kinds.ts';
import type { Cursor, Term } from './vocabulary.ts';

/** «Рим-1 в Лаций», «Кампания - Лаций»; but «Рим-1 в Лации» only says where the army is. */
export function tracesMarch(terms: readonly Term[]): boolean {
  const places = terms.filter(isPlace);
  const goes = places.some((place) => place.role === 'to' && !isLocative(place));
  return terms.some((term) => isArmy(term) || term.use === 'ordinal')
    ? goes || places.some((place) => /[-–—:]/.test(place.gap))
    : goes && places.length > 1;
}

export function readMove(line: Cursor): OrderWith<'move'> {
  const { now } = line.vocabulary;
  const camp = takeCamp(line);
  const owner = takeOwner(line);
  takeKeyword(line, 'all');
  // «и остаётся там»
  const last = line.left.at(-1);
  if (last && isKeyword(last, 'stay') && isParted(last)) line.drop(last);
  const named = takeNumbered(line) ?? (camp && armyIn(line, camp));
  const stops = line.takeAll(isPlace);
  checkIsOneRoute(line, stops);
  const start = stops.find((stop) => stop.role === 'from') ?? openingStop(line, stops, named);
  const army = armyMeant(line, named ?? (start && armyIn(line, start.id)), owner);
  const steps = stops.filter((stop) => stop !== start);

  // "to Corsica via Tyrrhenian Sea" names the end first.
  const [lead, ...rest] = steps;
  const ordered = lead && lead.role !== 'via' && rest.every((stop) => stop.role === 'via') ? [...rest, lead] : steps;
  const end = ordered.at(-1);
  if (!end || end.role === 'via' || end.role === 'from') line.lack(phrase('great-powers.a-destination'));
  // An army that doesn't exist has no province; `check` says so before it looks at the route.
  const origin = start?.id ?? now.position.armies[army]?.at ?? end.id;
  // «идёт в Бруттий и осаждает Бруттий»
  const route = idsOf(ordered).filter((id, at, all) => id !== all[at - 1]);
  return { verb: 'move', army, route: [origin, ...route] };
}

/** In «первая армия в Лаций, вторая в Умбрию» the word is said once. */
function takeNumbered(line: Cursor): string | undefined {
  const { now, family } = line.vocabulary;
  const army = line.take(({ kind, use }) => kind === 'army' || use === 'ordinal');
  return army?.use === 'ordinal' && army.kind === 'number'
    ? armyId(now.world.powerOf(family), countIn(army))
    : army?.id;
}

/** After a comma, «Кампания - Лаций» begins another route, and «в Умбрии» another order. */
function checkIsOneRoute({ vocabulary: { now } }: Cursor, stops: readonly Term[]): void {
  const other = stops.find((stop, at) => {
    const before = stops[at - 1];
    if (!before || !isParted(stop) || now.world.isSea(before.id)) return false;
    return stop.lead ? isLocative(stop) : followsDash(stops[at + 1]);
  });
  if (other) refuse('great-powers.stray', { word: other.typed });
}

/** The province of "army in Latium". */
function takeCamp(line: Cursor): string | undefined {
  const { left } = line;
  const [first, second] = left.filter(isPlace);
  const beside = first && left[left.indexOf(first) + (isKorean(first) ? 1 : -1)];
  if (!first || !second || !isLocative(first) || !isArmy(beside)) return undefined;
  if (beside?.kind === 'army' && line.vocabulary.now.armyAt(first.id) !== beside.id) return undefined;
  // "army in Latium Latium -> Samnium" names the start twice.
  line.takeAll((term) => term === first || (term === second && term.id === first.id));
  return first.id;
}

/** The first place of a bare list is the start, unless it is the army's first step or, before a "via", its end. */
function openingStop(
  { vocabulary: author }: Cursor,
  [first, ...rest]: readonly Term[],
  army: string | undefined,
): Term | undefined {
  const { now, family } = author;
  if (first?.role !== 'none' || rest.length === 0) return undefined;
  const camps = (army ? [army] : now.commandsOf(family)).flatMap((id) => now.position.armies[id]?.at ?? []);
  if (camps.includes(first.id)) return first;
  // Where another army stands, the slip may be in the army's name.
  const isNextDoor = camps.some((camp) => now.world.space(camp).adjacent.includes(first.id));
  const isFirstStep = army !== undefined && isNextDoor && !now.armyAt(first.id);
  if (!isFirstStep && !rest.every((stop) => stop.role === 'via')) return first;
  author.usesPosition = true;
  return undefined;
}
