/** Tells talk from a line that the game could not read and that may yet be about it. Where unsure, it is not talk. */

import { kept, oncePer } from '../../base/collections.ts';
import { splitComment, withoutBullet } from '../../base/lines.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { isA, isTelling, type Kind, type Tag, tagsOf } from '../words/tags.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { isNumber } from '../words/words.ts';
import { hasCondition } from './reservations.ts';

export type Bearing =
  /** No word of the game's. */
  | 'none'
  /** Plainly talk, whatever it names: "Your move, Russia." */
  | 'talk'
  /** It names something, and might be an address: "Vienna, Austria". */
  | 'mention'
  /** It has an order's shape, or takes one back. */
  | 'order';

/** Whose words a line is judged by. `own` are the writer's seat and sides, which sign a mail and head its orders. */
export interface Ear {
  readonly vocabulary: Vocabulary;
  readonly own: readonly string[];
  /** The numbers in the title of the step that is due, its round first. */
  readonly rounds: readonly number[];
  /** All that the rule set has a name for, even what no order takes: sides, terrain, weather. */
  readonly names: Lexicon<unknown>;
}

const NAMES: readonly Kind[] = ['unit', 'place', 'thing'];
/** Up to this many words, a line is too short to be a sentence about something else. */
const CURT = 3;
/** An infinitive or a first person: «осадить», «осаждаю». */
const RUSSIAN_DEED = /^(?!опять$)[а-я]{2,}(?:[аеиуыя]ть(?:ся)?|[сй]ти|[аяу](?:ю|ем))$/;

const RUSSIAN_PAST = /^[а-я]{2,}[аеия]л(?:[аи]|ся|ась)?$/;
const KOREAN_REMARK = /(?:네요|군요|[았었였했]습니다|[았었였했]어요)$/;

/** A line is looked at from many sides, so its tags are kept for as long as its mail is being read. */
const tagsByText = oncePer((_: Vocabulary) => new Map<string, readonly Tag[]>());

export function tagsIn(text: string, { vocabulary }: Ear): readonly Tag[] {
  return kept(tagsByText(vocabulary), text, () => {
    // Some games start a comment with `//`.
    const [words = ''] = splitComment(text).order.split(/(?:^|\s)\/\//, 1);
    return tagsOf(withoutBullet(words), vocabulary);
  });
}

export function bearingOf(text: string, ear: Ear): Bearing {
  const all = tagsIn(text, ear);
  const tags = all.filter((tag) => !isA(tag, 'mark'));
  if (tags.every((tag) => isOwnName(tag, ear))) return 'none';
  if (countsUnits(tags, ear) || tracesRoute(tags)) return 'order';
  const clauses = clausesOf(withoutBullet(text), all);
  if (isSmallPrint(tags) && !commands(clauses[0] ?? [])) return 'talk';
  if (has(tags, 'correction') || clauses.some(commands) || asksFor(tags)) return 'order';
  if (has(tags, 'pleasantry')) return bearingBesidePleasantry(clauses.filter((clause) => !has(clause, 'pleasantry')));
  if (sendsUnits(tags) || misspellsGoal(tags, ear)) return 'order';
  return isOnlyGameWords(tags) ? 'mention' : bearingOfProse(text, tags, ear);
}

/** For a sentence that has neither an order's shape nor a greeting's. */
function bearingOfProse(text: string, tags: readonly Tag[], ear: Ear): Bearing {
  const subjects = tags.filter((tag) => isSubject(tag) && !isOwnName(tag, ear));
  const isConditional = hasCondition(text) && (subjects.length > 0 || has(tags, 'seat'));
  if (!isConditional && tellsStory(tags) && subjects.filter(isName).length <= 2)
    return subjects.length > 0 ? 'talk' : 'none';
  return subjects.length > 0 || isConditional || hintsAtDeed(tags, ear) ? 'mention' : 'none';
}

/** What an order could be about. */
function isSubject(tag: Tag): boolean {
  return isName(tag) || isA(tag, 'war') || (isA(tag, 'money') && isTelling(tag));
}

/** It tells how things are or were, and doesn't open on what to do. */
function tellsStory(tags: readonly Tag[]): boolean {
  const keys = tags.map(({ words }) => words.at(-1)?.key ?? '');
  if (tags.slice(0, 2).some(isVerb) || has(tags, 'wish')) return false;
  const isPast = tags.length > 2 * CURT && keys.slice(1).some((key) => RUSSIAN_PAST.test(key));
  return has(tags, 'statement') || isPast || keys.some((key) => KOREAN_REMARK.test(key));
}

function isSmallPrint(tags: readonly Tag[]): boolean {
  const mayOrder = tags.some((tag) => isVerb(tag) || isA(tag, 'motion') || (isName(tag) && !isA(tag, 'place')));
  return has(tags, 'footer') || (has(tags, 'address') && !mayOrder);
}

/** A greeting excuses its own clause, and a name that it calls on; but not "Thanks, and the fleet to Malta". */
function bearingBesidePleasantry(clauses: readonly Tag[][]): Bearing {
  if (clauses.some(sendsUnits)) return 'order';
  return clauses.some((clause) => clause.length > 1 && clause.some(isName) && isOnlyGameWords(clause))
    ? 'mention'
    : 'talk';
}

export function isOwnName(tag: Tag, { own }: Ear): boolean {
  return isA(tag, 'seat') && own.some((id) => tag.meanings.includes(id));
}

export function isName(tag: Tag | undefined): boolean {
  return tag !== undefined && isA(tag, ...NAMES) && isTelling(tag);
}

export function isVerb(tag: Tag | undefined): boolean {
  return isA(tag, 'verb');
}

function has(tags: readonly Tag[], kind: Kind): boolean {
  return tags.some((tag) => isA(tag, kind));
}

/** Not a year, a date or a telephone number. */
function isCount(tag: Tag | undefined): boolean {
  return isA(tag, 'number') && !/\d{4}|^[+0]\d/.test(tag?.words[0]?.key ?? '');
}

/** "3 tanks", «Кожа 3», "3 infantri"; but "at 9 a.m." counts no artillery. */
function countsUnits(tags: readonly Tag[], { vocabulary }: Ear): boolean {
  return tags.some((tag, index) => {
    const [before, after] = [tags[index - 1], tags[index + 1]];
    if (!isCount(tag)) return false;
    if (isA(after, 'unit') && (index === 0 || (after?.words[0]?.key.length ?? 0) > 1 || isName(after))) return true;
    if (!isNumber(tag.words[0])) return false;
    const isSlip = after?.kinds.length === 0 && isLong(after) && vocabulary.units.nearest(after.words)?.distance === 1;
    return isSlip || [before, after].some((each) => isName(each) && isA(each, 'unit', 'thing'));
  });
}

function isLong({ words }: Tag): boolean {
  return (words[0]?.key.length ?? 0) >= 5;
}

/** "Vienna to Budapest", «из Анжу в Овернь»; but "from Rome to you" is none. */
function tracesRoute(tags: readonly Tag[]): boolean {
  const isPlace = (tag: Tag | undefined): boolean => isA(tag, 'place') && isName(tag) && !isA(tag, 'seat');
  return tags.some((tag, index) => isA(tag, 'motion') && isPlace(tags[index - 1]) && isPlace(tags[index + 1]));
}

/** A clause that opens on a verb and names its object: "Sorry, also attack Serbia". Korean puts the verb last. */
function commands(clause: readonly Tag[]): boolean {
  const words = clause.slice(clause.findIndex((tag) => !isA(tag, 'opener', 'wish') || isVerb(tag)));
  const last = words.at(-1);
  const isVerbLast = isVerb(last) && /[가-힣]/.test(last?.words[0]?.key ?? '');
  const objects = isVerbLast ? words.slice(0, -1) : words.slice(1);
  return (isVerb(words[0]) || isVerbLast) && objects.some((tag) => isName(tag) || isCount(tag) || isA(tag, 'seat'));
}

function clausesOf(text: string, tags: readonly Tag[]): Tag[][] {
  const clauses: Tag[][] = [[]];
  for (const [index, tag] of tags.entries()) {
    const gap = text.slice(tags[index - 1]?.end ?? 0, tag.start);
    if (isA(tag, 'mark') || /[.!:]\s|\s[-–—]\s/.test(gap)) clauses.push([]);
    if (!isA(tag, 'mark')) clauses.at(-1)?.push(tag);
  }
  return clauses;
}

/** "I'd like the fleet to stay", "please scramble", "sorry, not Serbia". */
function asksFor(tags: readonly Tag[]): boolean {
  return tags.some((tag, index) => {
    if (/^(?:not|не)$/.test(tag.words[0]?.key ?? '')) return isName(tags[index + 1]);
    if (!isA(tag, 'wish')) return false;
    return (
      tags.some((each) => isSubject(each) && !isA(each, 'seat')) || tags.slice(index + 1, index + CURT).some(isVerb)
    );
  });
}

/** "tanks to Rome", «обе армии в Овернь», or the tail of a wrapped order: "via sz7". */
function sendsUnits(tags: readonly Tag[]): boolean {
  const goal = tags.findIndex((tag, index) => isA(tag, 'motion') && isA(tags[index + 1], 'place'));
  return goal === 0 || (goal > 0 && tags.some((tag) => isName(tag) && isA(tag, 'unit', 'thing')));
}

/** "everybody to Berlni" */
function misspellsGoal(tags: readonly Tag[], { vocabulary }: Ear): boolean {
  return tags.some((tag, index) => {
    const mayBePlace = isA(tags[index - 1], 'motion') && tag.kinds.length === 0 && isLong(tag);
    return mayBePlace && vocabulary.places.nearest(tag.words)?.distance === 1;
  });
}

function isOnlyGameWords(tags: readonly Tag[]): boolean {
  const isFigures = tags.every((tag) => isA(tag, 'number'));
  // Numbers alone may be a bid, unless they are a date or a telephone number.
  if (isFigures) return tags.every((tag) => isCount(tag) && !/\d{3}|\d\.\d\d/.test(tag.words[0]?.key ?? ''));
  return tags.every((tag) => isA(tag, ...NAMES, 'verb', 'seat', 'money', 'number', 'motion', 'link'));
}

/** With nothing named but a seat: "no scramble", "DOW Russia", «передам Англии десятку», «осадить крепость». */
function hintsAtDeed(tags: readonly Tag[], ear: Ear): boolean {
  const isDeed = ({ words }: Tag): boolean =>
    RUSSIAN_DEED.test(words[0]?.key ?? '') && !/ость$/.test(words[0]?.key ?? '');
  const namesRival = tags.some((tag) => isA(tag, 'seat') && isTelling(tag) && !isOwnName(tag, ear));
  const hasVerb = tags.some((tag) => isVerb(tag) && isTelling(tag));
  const hasAmount = tags.some(isCount) && (namesRival || hasVerb || has(tags, 'money'));
  const opensOnDeed = isVerb(tags[0]) || (isDeed(tags[0] as Tag) && /т[ьи]/.test(tags[0]?.words[0]?.key ?? ''));
  if (hasAmount || opensOnDeed) return true;
  if (tags.length <= CURT) return namesRival || hasVerb;
  return namesRival && (hasVerb || tags.some(isDeed));
}

/** Each word has a capital, as in a name, a title or an address. */
export function isCapitalised(text: string): boolean {
  const words = text.match(/\p{L}{4,}/gu) ?? [];
  return /\p{Ll}/u.test(text) && /^\P{L}*\p{Lu}/u.test(text) && words.every((word) => /^\p{Lu}/u.test(word));
}
