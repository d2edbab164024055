/** The arithmetic that players write beside their purchases. It orders nothing. */

import { isA, type Tag, tagsOf } from './tags.ts';
import type { Vocabulary } from './vocabulary.ts';
import { isNumber } from './words.ts';

const BRACKET = /\(([^()]*)\)|\[([^[\]]*)\]/g;
/** Where a price may begin: "- 5 д", "for 18 IPCs", «по 4 д», "@ 3", "= 35". */
const PRICE_LEAD = /[=@]|\s(?:[-–—]|for|at|за|по)(?=\s*\d)/giu;
/** Without one of these, a number after the lead needs the word for money. */
const SURE_LEAD = /[=@]/;
const NEXT_ITEM = /,(?!\d)|[;+]|$/;

/** "Total: 35", "save 3 IPCs", «Остаток: 6». */
export function isSum(text: string, vocabulary: Vocabulary): boolean {
  const tags = tagsOf(text, vocabulary);
  // "keep 2" may be an order that lacks its place.
  const mayBeOrder = isA(tags[0], 'verb') && !tags.some((tag) => isA(tag, 'money'));
  return isArithmetic(tags) && !mayBeOrder && (text.includes('=') || tags.some((tag) => isA(tag, 'sum')));
}

/** A line less its prices and totals. */
export function withoutSums(text: string, vocabulary: Vocabulary): string {
  let bare = text.replace(BRACKET, (whole, round = '', square = '', at: number) => {
    const tags = tagsOf(round + square, vocabulary);
    // In "inf (3)" the number may be the count.
    const isCounted = /\d/.test(text.slice(0, at).split(/[,;+]/).at(-1) ?? '');
    return isArithmetic(tags) && (isCounted || tags.some((tag) => isA(tag, 'money', 'sum'))) ? ' ' : whole;
  });
  for (const { index, 0: lead } of [...bare.matchAll(PRICE_LEAD)].reverse()) {
    const rest = bare.slice(index + lead.length);
    const length = rest.search(NEXT_ITEM);
    const tags = tagsOf(rest.slice(0, length), vocabulary);
    const isPrice = isArithmetic(tags) && (SURE_LEAD.test(lead) || tags.some((tag) => isA(tag, 'money')));
    if (isPrice) bare = bare.slice(0, index) + rest.slice(length);
  }
  return bare.replace(/\s+/g, ' ').trim();
}

function isArithmetic(tags: readonly Tag[]): boolean {
  const hasFigure = tags.some(({ words }) => isNumber(words[0]));
  const isQuestion = tags.some(({ words }) => words[0]?.key === '?');
  return hasFigure && !isQuestion && tags.every((tag) => isA(tag, 'number', 'money', 'sum', 'mark') || isOperator(tag));
}

function isOperator({ words }: Tag): boolean {
  return words.length === 1 && /^(?:x|х|of|in|the|i|в|из|по)$/.test(words[0]?.key ?? '');
}
