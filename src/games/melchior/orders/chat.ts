/** Tells chat from a line that may have been meant as an order, which is refused and never passed over. */

import { CHAT, type Phrase, phrase, type Reading } from '../../../kit/index.ts';
import type { World } from '../world/world.ts';
import { isVerb, wordsOf } from './lexicons.ts';
import { meaningOf, NAME_KINDS, type Scan, type Token } from './terms.ts';

const SENTENCE_LENGTH = 5;
const INFINITIVE = /^(?!опять$)[а-я]{2,}(?:[аеияы]ть(?:ся)?|[сй]ти)$/;
const FIRST_PERSON = /^[а-я]{3,}[аяу](?:ю|ем)$/;

export function judgeOrderless(world: World, scan: Scan): Reading<never> {
  const fault = misspeltVerb(world, scan) ?? otherFault(scan);
  return fault ? { is: 'fault', fault } : CHAT;
}

function misspeltVerb(world: World, scan: Scan): Phrase | undefined {
  const unknown = scan.tokens.find((token) => token.meanings.length === 0);
  if (!unknown || unknown.typed.length <= 5 || !namesAnything(scan)) return undefined;
  const near = wordsOf(world).verbs.nearest(scan.words, unknown.at);
  if (!near || near.distance > 1) return undefined;
  return phrase('orders.unknown-verb', { word: unknown.typed, suggestion: near.spelling });
}

function otherFault(scan: Scan): Phrase | undefined {
  const { words, tokens, terms } = scan;
  const countsSomething = terms.some(({ is, number }) => is !== 'number' && number !== undefined);
  const isCivil = tokens.some((token) => meaningOf(token, 'civil')) && words.length > 1;
  const commands = (namesAnything(scan) ? words : words.slice(0, 1)).some(({ key }) => INFINITIVE.test(key));
  if (isCivil || (commands && !countsSomething)) return phrase('melchior.civil-line');
  return countsSomething || tellsOfDeed(scan) ? phrase('melchior.no-such-order') : undefined;
}

export function namesAnything({ tokens, terms }: Scan): boolean {
  const hasName = tokens.some((token) => NAME_KINDS.some((kind) => meaningOf(token, kind)));
  return hasName || terms.some(({ is, number }) => is === 'army' && number !== undefined);
}

/** «Осаждаю Руан», but not «Поздравляю Англию»: a nation alone is no sign of an order. */
function tellsOfDeed({ words, tokens }: Scan): boolean {
  const kinds = NAME_KINDS.filter((kind) => kind !== 'nation');
  const namesThing = tokens.some((token) => kinds.some((kind) => meaningOf(token, kind)));
  return namesThing && FIRST_PERSON.test(words[0]?.key ?? '');
}

/** English verbs are everyday words, and so are «мир» and «союз». A Russian or Korean verb of ours seldom is. */
export function soundsLikeOrder(scan: Scan): boolean {
  const { words, tokens } = scan;
  if (namesAnything(scan)) return true;
  const verbs = tokens.filter(isVerb);
  if (verbs.some(({ typed }) => /^[가-힣]/.test(typed) || INFINITIVE.test(typed.toLowerCase()))) return true;
  const opener = tokens[0] as Token;
  const opensOnCue =
    verbs.includes(opener) || (meaningOf(opener, 'cue') !== undefined && meaningOf(tokens[1], 'link') !== undefined);
  const isShort = words.length < SENTENCE_LENGTH || tokens.some((token) => /^\d/.test(token.typed));
  return opensOnCue && (isShort || (verbs.includes(opener) && /^[а-я]/i.test(opener.typed)));
}
