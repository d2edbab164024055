/** A mail's lines less their markup, each with any reason not to obey it that lies outside its words. */

import { type Line, SIGNATURE_MARK } from '../../base/lines.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { PlainLine } from './headings.ts';
import { hasQuoteTag, hasSignOfDoubt, quotesOpenedBy, withoutMarkup } from './markup.ts';

export interface TypedLine extends Line {
  /** Set by whoever knows that the line may not be its sender's own word now, as with a quote. */
  readonly doubt?: Phrase;
}

export function plainLines(lines: readonly TypedLine[]): PlainLine[] {
  let isBelowMark = false;
  let openQuotes = 0;
  const doubtAbout = (typed: string): Phrase | undefined => {
    if (isBelowMark) return phrase('orders.below-signature');
    if (openQuotes > 0 || hasQuoteTag(typed)) return phrase('orders.in-a-quote');
    return hasSignOfDoubt(typed) ? phrase('orders.crossed-out') : undefined;
  };
  return lines.map(({ number, text: typed, doubt }) => {
    const line = { number, typed, text: withoutMarkup(typed), doubt: doubt ?? doubtAbout(typed) };
    isBelowMark ||= typed === SIGNATURE_MARK;
    openQuotes = Math.max(0, openQuotes + quotesOpenedBy(typed));
    return line;
  });
}
