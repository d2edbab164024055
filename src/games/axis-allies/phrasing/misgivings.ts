/** Lines whose every word is known, and that would still be obeyed only on a guess. */

import { isKorean, type Phrase, phrase, refuse } from '../../../kit/index.ts';
import type { Deed } from './deeds.ts';
import { type Dialect, type Earlier, isMove } from './dialect.ts';
import { countIn, forceIn } from './holdings.ts';
import { termsOf } from './terms.ts';
import { isOfTroops, unclear } from './troops.ts';
import { has, isPlace, keyOf, type Term } from './words.ts';

const MASS_NOUN = /^\p{L}+ (?:infantry|artillery|armou?r|пехоту|артиллерию) /iu;
const DOUBLED = /\d ?(\p{L}+) \1(?!\p{L})/iu;
const ONE_LOST = /^lose a (?![aeiou])\p{L}{3}/iu;

/** "3 inf inf" is not four. */
export function faultOfDoubling(text: string, { words }: Dialect): Phrase | undefined {
  const [, name] = DOUBLED.exec(text) ?? [];
  return name && words.units.find(name) ? phrase('axis-allies.two-names', { first: name, second: name }) : undefined;
}

/** The order language would take "lose a tank" for artillery and tanks, and "move infantry" for one of many. */
export function faultOfPlain(text: string, order: Earlier, dialect: Dialect): Phrase | undefined {
  if (ONE_LOST.test(text)) return phrase('axis-allies.types-only');
  if (!isMove(order) || order.units === 'all') return undefined;
  // "All tanks and inf"
  const sharesAll = order.units.some(({ count }) => count === 'all');
  if (!sharesAll && !MASS_NOUN.test(text)) return undefined;
  const force = forceIn(order.from, dialect);
  const single = order.units.find(({ unit, count }) => count === 1 && countIn(force, unit) > 1);
  const terms = single ? termsOf(text, dialect) : [];
  const name = terms.find(
    (term, at) => term.unit === single?.unit && !terms.slice(0, at).some(({ number }) => number === 1),
  );
  return name && phrase('axis-allies.how-many', { word: name.typed });
}

/** "Lose art in", "buy art x". */
export function isCutShort(line: readonly Term[]): boolean {
  const isLoneTimes = (term: Term, at: number): boolean =>
    has(term, 'times') && [line[at - 1], line[at + 1]].every((each) => each?.number === undefined);
  return (has(line.at(-1), 'in') && !isKorean(line.at(-1))) || line.some(isLoneTimes);
}

/** A question that lacks its mark, a forecast in the third person, a correction, or a rival's doing. */
export function isTalk(line: readonly Term[], dialect: Dialect): boolean {
  const text = line.map(keyOf).join(' ');
  const asks = /^(?:is|are|am|will (?:i|we)) /.test(text);
  const foretells = (line[0]?.power !== undefined && keyOf(line[1]) === 'will') || /\b(?:ll|will) lose /.test(text);
  return asks || foretells || /\bmake it /.test(text) || tellsOfRival(line, dialect);
}

/** "France attacks" is the writer's own order only where the writer has units in France. */
function tellsOfRival([subject, ...rest]: readonly Term[], { seat, situation }: Dialect): boolean {
  if (!subject?.power || subject.power === seat || subject.places.some((id) => situation.at(id).units[seat]))
    return false;
  const verb = rest.find((term) => !has(term, 'blank', 'no', 'always'));
  // In "France attack: …" it is a noun, and in "France gets 3 inf" they are the writer's.
  const acts = verb !== undefined && Boolean(verb.deed ?? verb.verb) && verb.deed !== 'reinforce';
  return acts && !verb.mark && /(?:s|ing|ed|т)$/.test(keyOf(verb));
}

/** For the line with its blank words, which these turn on. */
export function checkSmallWords(line: readonly Term[], { step }: Dialect): void {
  const otherStep = step && line.find((term) => has(term, step === 'combat' ? 'noncombat' : 'combat'));
  if (otherStep) refuse('axis-allies.not-this-mail', { heading: otherStep.typed });
  const isTwoWayArrow = (term: Term): boolean => has(term, 'to') && term.mark === 'back';
  // "2x (inf, art)"
  const multipliesList = (term: Term, at: number): boolean =>
    has(term, 'times') && line[at + 1]?.typed === '(' && has(line[at + 1], 'blank');
  if (line.some(isTwoWayArrow) || line.some(multipliesList) || comesBack(line)) unclear();
}

/** "…to France and back" */
function comesBack(line: readonly Term[]): boolean {
  const [joint, last] = line.slice(-2);
  return has(joint, 'and') && /^(?:back|returns?|обратно|назад)$/.test(keyOf(last));
}

/** For what a verb does to the words beside it. */
export function checkObjects(terms: readonly Term[], deed: Deed | undefined): void {
  const at = terms.findIndex((term) => term.deed === deed);
  const leavesPlace = /^leav/.test(keyOf(terms[at])) && isPlace(terms[at + 1]);
  const isAimed = deed === 'attack' && mayBeTheEnemy(terms, at);
  const isFetching = deed === 'buy' && !terms[at]?.isFirm && terms.some(isBareOrGoal);
  if (leavesPlace || isAimed || isFetching) unclear();
}

/** "Attack the battleship in 110", «6 пехоты в Польше атакуют». */
function mayBeTheEnemy(terms: readonly Term[], verb: number): boolean {
  const at = terms.findIndex((term, index) => has(term, 'in') && isOfTroops(terms[index - 1]));
  if (at < 0 || !isPlace(terms[at + 1])) return false;
  const isObject = verb < at && terms.slice(verb + 1, at).every(isOfTroops) && !has(terms[at], 'to');
  return isObject || terms.filter(isPlace).length === 1;
}

/** "Get 2 inf to Vienna" and «беру Сербию 4 пехотой» buy nothing. A place at the head of the line is a title. */
function isBareOrGoal(term: Term, at: number, terms: readonly Term[]): boolean {
  return isPlace(term) && at > 0 && !has(terms[at - 1], 'in');
}
