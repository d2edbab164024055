/** Reads the places of a line as a route. */

import { isKorean, phrase, refuse } from '../../../../kit/index.ts';
import type { Cursor } from './cursor.ts';
import { idOf } from './figures.ts';
import type { Term } from './terms.ts';
import { canBe, isLink, isVerb, meaningOf } from './tokens.ts';

const A_DESTINATION = phrase('melchior.a-destination');

export function isStart({ role }: Term): boolean {
  return role === 'from' || role === 'with';
}

export function takeRoute(line: Cursor): { from?: string; route: string[] } {
  const places = withoutRepeats(line.takeNames('place'));
  checkEnd(line, places);
  const [start, another] = places.filter(isStart);
  const stray = another ?? places.find((place) => place.role === 'price' || ownsArmy(line, place));
  if (stray) refuse('melchior.extra', { word: stray.typed });
  const steps = places.filter((place) => place !== start);
  return { from: start && idOf(start, 'place'), route: inMarchingOrder(line, steps) };
}

/** "to Normandy via Picardy": a place passed through goes before the destination that it follows. */
function inMarchingOrder(line: Cursor, steps: readonly Term[]): string[] {
  const route: string[] = [];
  let goal: string | undefined;
  let isPassing = false;
  const isPassed = (step: Term): boolean => {
    const [isNext, isLast] = [step.joint === 'next', step === steps.at(-1)];
    // «Фландрию атаковать через Пикардию»
    if (step.role === 'via') return !isNext || isPassing || isLast;
    if (!isPassing || step.role !== 'none') return false;
    if (goal === undefined) return !isNext && !isLast;
    return !isNext || !line.world.adjoins(route.at(-1) ?? goal, goal);
  };
  for (const step of steps) {
    isPassing = isPassed(step);
    if (!isPassing && goal !== undefined) route.push(goal);
    if (isPassing) route.push(idOf(step, 'place'));
    else goal = idOf(step, 'place');
  }
  return [...route, goal ?? line.lack(A_DESTINATION)];
}

/** «Из Анжу в Овернь, из Оверни в Лангедок» names Auvergne once. */
function withoutRepeats(places: readonly Term[]): Term[] {
  return places.filter(
    (place, index) => !isStart(place) || meaningOf(place, 'place') !== meaningOf(places[index - 1], 'place'),
  );
}

/** «…, в случае победы» and «… и штурмовать» promise one more place. The first also needs one before it. */
function checkEnd(line: Cursor, places: readonly Term[]): void {
  const [first = 0, last = 0] = [places[0]?.at, places.at(-1)?.at];
  line.takeAll((term) => isLink(term, 'victory') && first < term.at && term.at < last);
  const verbs = line.vocabulary.tokens.filter(
    (token) => isVerb(token) && meaningOf(token, 'verb', 'everyday') !== 'hold',
  );
  const [opening, closing] = [verbs[0], verbs.at(-1)];
  if (opening && closing && opening.at < last && closing.at > last && !isKorean(closing)) line.lack(A_DESTINATION);
}

/** «1 армия Фландрии идёт в Пикардию» is Flanders' own, and passes through no Flanders. */
function ownsArmy({ vocabulary: { tokens } }: Cursor, place: Term): boolean {
  if (!canBe(place, 'nation') || place.role !== 'none' || place.isAside) return false;
  const isBeforeVerb = place.at < (tokens.find(isVerb)?.at ?? 0);
  return /[a-z]/i.test(place.typed) ? isBeforeVerb : place.typed.endsWith('ии');
}
