/** Which motions a vote or a veto is for: by number, ordinal or range, as "all" or "the rest", or by subject. */

import { distinct, phrase, refuse } from '../../../../kit/index.ts';
import type { Motion } from '../../position/position.ts';
import { countIn } from '../parts.ts';
import { cutWhere, endsRange, hasKeyword, isKeyword, isNumeral, isParted, isPlace, isUnknown } from '../terms/kinds.ts';
import type { Author, Cursor, Term } from '../vocabulary.ts';
import { isOfSubject, numbersBySubject } from './subjects.ts';

const isOfNumber = (term: Term): boolean => isNumeral(term) || isKeyword(term, 'all', 'both', 'rest', 'last', 'except');

/** `open` says which of the council's motions a line that names none could mean. */
export function takeMotions(line: Cursor, open: (number: number) => boolean = () => true): number[] {
  const author = line.vocabulary;
  const terms = line.left.some(isUnknown) ? [] : line.takeAll((term) => isOfNumber(term) || isOfSubject(term));
  line.expectEnd();
  const [named = [], excepted = [], more] = cutWhere(terms, (term) => isKeyword(term, 'except'));
  if (more || isKeyword(named[0], 'except'))
    refuse('great-powers.lacks', { wanted: phrase('great-powers.a-motion-number') });
  const left = numbersIn(author, excepted);
  const numbers = numbersIn(author, named).filter((number) => !left.includes(number));
  if (numbers.length > 0) return numbers;
  const [only, another] = everyNumber(author).filter(open);
  if (!only || another || terms.some(isOfNumber)) return line.lack(phrase('great-powers.a-motion-number'));
  author.usesPosition = true;
  return [only];
}

function motionsOf({ now, family }: Author): readonly Motion[] {
  return now.power(now.world.powerOf(family)).motions;
}

function everyNumber(author: Author): number[] {
  return motionsOf(author).map((_, index) => index + 1);
}

function numbersIn(author: Author, terms: readonly Term[]): number[] {
  const opensItem = (term: Term, before: Term): boolean =>
    isParted(term) && !isPlace(term) && !endsRange(before, term) && !(isNumeral(before) && /^[.)]/.test(term.gap));
  const items = cutWhere(terms, opensItem);
  const numbers = items.flatMap((item) => numbersOfItem(author, item));
  // A number that stands twice is a slip, which the check names.
  return terms.every(isNumeral) ? numbers : distinct(numbers);
}

/** What stands between two commas. Where it has both a number and a subject, they must agree. */
function numbersOfItem(author: Author, item: readonly Term[]): number[] {
  const isStep = (term: Term): boolean =>
    hasKeyword(item, 'freedom') && isNumeral(term) && Math.abs(Number(term.id)) === author.now.tables.freedomStep;
  const figures = item.filter((term) => isNumeral(term) && !isStep(term));
  const subject = item.filter((term) => isOfSubject(term) || isStep(term));
  const isSweeping = hasKeyword(item, 'all', 'both', 'rest');
  const saysSubject = subject.some((term) => !isKeyword(term, 'motion') && term.kind !== 'verb');
  const numbers = isSweeping ? unvoted(author, item, figures) : numbersGiven(author, item, figures);
  author.usesPosition ||= isSweeping || saysSubject;
  if (!saysSubject) return numbers;
  return numbersBySubject(author, subject, numbers.length > 0 ? numbers : everyNumber(author), isSweeping);
}

/** In "all three" the number only says how many there are. */
function unvoted(author: Author, item: readonly Term[], [figure, another]: readonly Term[]): number[] {
  const voted = author.above.flatMap((order) => ('motions' in order ? order.motions : []));
  const numbers = everyNumber(author).filter((number) => !voted.includes(number));
  const implied = hasKeyword(item, 'both') ? 2 : numbers.length;
  const said = figure ? countIn(figure) : implied;
  if (another || said !== numbers.length || said === 0)
    refuse('great-powers.so-many-motions', { count: numbers.length });
  return numbers;
}

function numbersGiven(author: Author, item: readonly Term[], figures: readonly Term[]): number[] {
  const tabled = motionsOf(author).length;
  const [first, second] = figures;
  if (hasKeyword(item, 'last')) {
    author.usesPosition = true;
    if (second || first?.use === 'ordinal') refuse('great-powers.stray', { word: first?.typed ?? '' });
    return everyNumber(author).slice(first ? -countIn(first) : -1);
  }
  const runs = cutWhere(figures, (term, before) => !closesRange(before, term));
  return runs.flatMap((run) => {
    const [from, to = from, more] = run.map(countIn) as [number, number?, number?];
    if (more !== undefined || to < from) refuse('great-powers.no-ranges', {});
    if (to > from && to > tabled) refuse('great-powers.no-such-motion', { number: to, tabled }, 'D1');
    return Array.from({ length: to - from + 1 }, (_, step) => from + step);
  });
}

/** "1-3", "1 to 3", «с 1 по 3», «первые три» */
function closesRange(before: Term, term: Term): boolean {
  const isFirstFew =
    before.use === 'ordinal' && before.id === '1' && term.use !== 'ordinal' && !/\d/.test(before.typed);
  const isSpan = before.role === 'from' && (term.role === 'via' || term.role === 'to');
  return endsRange(before, term) || isFirstFew || isSpan || /^(?:to|through|до)$/.test(term.lead ?? '');
}
