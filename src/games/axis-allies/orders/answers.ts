/** What `ask` and the answers to a battle's questions are in both games (Q8, Q13). */

import { lineOf, type Offer, type Phrase, phrase, placeName, type Written } from '../../../kit/index.ts';
import type { Ask, Continue, RetreatNow, SubmergeNow } from '../rules/answers.ts';
import { acceptLink, type Cursor, type Out } from './links.ts';
import { tactic } from './offering.ts';
import { readOptionalPlace, readPlace, readSite, writePlaceAfter } from './places.ts';
import { SUBMERGING_WORDS, SUBMERGINGS } from './units.ts';

export const ASK = {
  words: { en: ['ask', 'ask me'], ru: ['спросить', 'спрашивать'], ko: ['질문'] },
  help: phrase('axis-allies-questions.help-ask'),
  read: (line: Cursor): Ask => ({ verb: 'ask', place: readSite(line) }),
  write: ({ place }: Ask, out: Out): Written => [out.verb, writePlaceAfter(out, 'in', place)],
  restate: ({ place }: Ask): Phrase => phrase('axis-allies-questions.order-ask', { place: placeName(place) }),
};

export function offerAsking(out: Out, place: string): Offer {
  return tactic(phrase('axis-allies-questions.tap-ask'), [lineOf(ASK.write({ verb: 'ask', place }, out))]);
}

export const CONTINUE = {
  words: { en: ['continue'], ru: ['продолжить', 'продолжаю', 'продолжаем', 'продолжать'], ko: ['계속'] },
  help: phrase('axis-allies-questions.help-continue'),
  read: (line: Cursor): Continue => ({ verb: 'continue', always: line.acceptKeyword(SUBMERGINGS, 'always') }),
  write: ({ always }: Continue, out: Out): Written => [out.verb, always && out.keyword(SUBMERGING_WORDS, 'always')],
  restate: ({ always }: Continue): Phrase => phrase('axis-allies-questions.order-continue', { always }),
};

export const RETREAT_NOW = {
  words: { en: ['retreat'], ru: ['отступить', 'отступление', 'отступать', 'отступаю', 'отступаем'], ko: ['후퇴'] },
  /** "[from PLACE] [to SPACE]" */
  read(line: Cursor): RetreatNow {
    const first = acceptLink(line, 'from') || line.peek(line.vocabulary.places) ? readPlace(line) : undefined;
    if (first && line.role === 'to') return { verb: 'retreat', to: first };
    return { verb: 'retreat', place: first, to: readOptionalPlace(line) };
  },
  write: ({ place, to }: RetreatNow, out: Out): Written => [
    out.verb,
    writePlaceAfter(out, 'from', place),
    writePlaceAfter(out, 'to', to),
  ],
  restate: ({ to }: RetreatNow): Phrase =>
    phrase('axis-allies-questions.order-retreat', { to: to ? placeName(to) : null }),
};

export const SUBMERGE_NOW = {
  write: ({ place }: SubmergeNow, out: Out): Written => [out.verb, writePlaceAfter(out, 'in', place)],
  restate: (): Phrase => phrase('axis-allies-questions.order-submerge'),
};

/** One tap gives the whole answer. */
export function offerAnswer<Order>(
  verb: { write(order: Order, out: Out): Written; restate(order: Order): Phrase },
  order: Order,
  out: Out,
): Offer {
  return { title: verb.restate(order), parts: [lineOf(verb.write(order, out))] };
}
