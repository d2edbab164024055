/** Cuts a mail's lines at its headings. A heading may lend its words to the lines below it, or set them aside. */

import { type Line, splitComment, withoutBullet } from '../../base/lines.ts';
import type { Phrase } from '../../base/phrase.ts';
import type { Reading } from '../contract.ts';
import { ROMAN_NUMBERING } from '../words/numerals.ts';
import { isA, type Tag } from '../words/tags.ts';
import { isEmphasised } from './markup.ts';
import { namesLaterRound, opensOnReservation } from './reservations.ts';
import { bearingOf, type Ear, isName, isOwnName, isVerb, tagsIn } from './talk.ts';

export interface PlainLine extends Line {
  /** With its markup, which `text` lacks. */
  readonly typed: string;
  /** Why it is not to be obeyed, whatever it says. */
  readonly doubt?: Phrase;
  /** The order for which it may stand, since it names a later part of the turn. */
  readonly begins?: string;
}

export interface Section {
  readonly heading?: PlainLine;
  readonly lines: PlainLine[];
}

const MOST_UNKNOWN_WORDS = 2;
const NAMES_TURN = /turn|round|phase|ход|раунд|фаз|стади|턴|라운드/iu;
const VERB_FORM = /^(?:buy|purchase|move|attack|land|покупаю|строю|ход)$/;
const LONGEST_BARE_HEADING = 8;

/** `kindOf` says what the game makes of a line as it stands. */
export function sectionsOf(
  lines: readonly PlainLine[],
  ear: () => Ear,
  kindOf: (text: string) => Reading<unknown>['is'],
): Section[] {
  const sections: Section[] = [{ lines: [] }];
  for (const [index, line] of lines.entries()) {
    const [above, below] = [lines[index - 1], lines[index + 1]];
    // Below an unfinished order, "round 2" is its tail.
    const isFree = (): boolean =>
      kindOf(line.text) !== 'order' &&
      !(above?.number === line.number - 1 && !hasColon(above) && kindOf(above.text) === 'fault');
    const isHeading =
      below && !line.doubt && (hasColon(line) || (isFree() && isBareHeading(above, line, below, ear())));
    if (isHeading) sections.push({ heading: line, lines: [] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections;
}

/** A heading's own words. */
export function labelOf(text: string): string {
  const bare = withoutBullet(splitComment(text).order).replace(ROMAN_NUMBERING, '');
  return bare.replace(/^[\s=_*-]+|[\s=_*:,-]+$/g, '');
}

function hasColon({ text }: Line): boolean {
  // In "Card: #12" the sign starts no comment.
  return /:\**$/.test(splitComment(text).order) && !/:\s*#\d/.test(text);
}

function isBareHeading(above: Line | undefined, line: PlainLine, below: Line, ear: Ear): boolean {
  const label = labelOf(line.text);
  const tags = tagsIn(label, ear);
  if (tags.length === 0 || tags.length > LONGEST_BARE_HEADING) return false;
  if (opensOnReservation(label) || (/plan|план/i.test(label) && namesLaterRound(label, ear.rounds)))
    return !tags.some((tag) => isA(tag, 'pleasantry', 'footer') || isVerb(tag));
  const isSetOff = isEmphasised(line.typed) || ROMAN_NUMBERING.test(line.text);
  if (isSetOff && !line.text.includes(':') && bearingOf(label, ear) !== 'order') return true;
  // A place may as well be the tail of a wrapped order, unless it stands apart from the line above.
  const opensBlock = (!above || above.number < line.number - 1) && below.number === line.number + 1;
  const isVerbAlone = tags.length === 1 && isVerb(tags[0]) && /[а-я]/i.test(label);
  return isPlainLabel(tags, ear) || isVerbAlone || (opensBlock && tags.length === 1 && isA(tags[0], 'place'));
}

/** "Combat moves", «Заявка Франции на 3 ход»: it says what part of the turn follows, and no more. */
export function isPlainLabel(tags: readonly Tag[], ear: Ear): boolean {
  const isPlain = (tag: Tag): boolean => isA(tag, 'section', 'padding', 'number', 'mark') || isOwnName(tag, ear);
  const endsOnKoreanVerb = isVerb(tags.at(-1)) && /[가-힣]/.test(tags.at(-1)?.words[0]?.key ?? '');
  const mayCount = isVerb(tags[0]) || endsOnKoreanVerb || tags.some((tag) => isName(tag) && !isOwnName(tag, ear));
  const counts = mayCount && tags.some((tag) => isA(tag, 'number'));
  return tags.some((tag) => isA(tag, 'section')) && tags.every(isPlain) && !counts;
}

/** Whether a heading has words that a line below it may lack: «Снести», "Poland", «1 армия», «Против». */
export function lends(label: string, ear: Ear): boolean {
  const tags = tagsIn(label, ear);
  const isOneLink = tags.length === 1 && isA(tags[0], 'link');
  return isOneLink || tags.some((tag) => isVerb(tag) || isName(tag) || isA(tag, 'seat', 'section'));
}

/**
 * Whether a heading that lent nothing can be passed over. "Attack on Serbia" can, above a move to Serbia; but not above
 * a purchase, where it may have been an order of its own.
 */
export function changesNothing({ heading, lines }: Required<Section>, ear: Ear): boolean {
  const label = labelOf(heading.text);
  const tags = tagsIn(label, ear);
  const isMarked = hasColon(heading) || isEmphasised(heading.typed) || ROMAN_NUMBERING.test(heading.text);
  if (!isMarked) return isPlainLabel(tags, ear) && !mayBeUnfinished(label, tags);
  if (isObscure(tags)) return false;
  const names = tags.filter((tag) => (isName(tag) || isA(tag, 'seat')) && !isOwnName(tag, ear) && !isA(tag, 'section'));
  const isTopic = !tags.some(isVerb) && bearingOf(label, ear) !== 'order';
  // Under «Ход Англии» the lines may be a rival's, retold.
  const owed = isTopic ? names.filter((tag) => isA(tag, 'seat') && !isA(tag, 'place') && !greets(tags)) : names;
  const below = lines.flatMap(({ text }) => tagsIn(text, ear).flatMap((tag) => tag.meanings));
  return owed.every((tag) => !isA(tag, 'unit') && tag.meanings.some((meaning) => below.includes(meaning)));
}

function greets(tags: readonly Tag[]): boolean {
  return tags.some((tag) => isA(tag, 'pleasantry'));
}

/** A whole sentence of words that nobody knows may hold a condition that nobody would see. */
export function isObscure(tags: readonly Tag[]): boolean {
  const presents = tags.some(
    (tag) => isA(tag, 'pleasantry') || /^(?:orders|заявк|приказ|명령)/.test(tag.words[0]?.key ?? ''),
  );
  return !presents && tags.filter(({ kinds }) => kinds.length === 0).length > MOST_UNKNOWN_WORDS;
}

/** With no colon, "buy" or "4 units" may be an order that was left unfinished. "Purchases" and "Round 2" are not. */
function mayBeUnfinished(label: string, tags: readonly Tag[]): boolean {
  const counts = tags.some((tag) => isA(tag, 'number')) && !NAMES_TURN.test(label);
  const isLowerCase = /^\p{Ll}/u.test(label) && tags.some((tag) => isVerb(tag) || isName(tag));
  const isVerbForm = (tag: Tag): boolean => VERB_FORM.test(tag.words[0]?.key ?? '') || !isA(tag, 'section');
  return counts || isLowerCase || tags.every(isVerbForm);
}
