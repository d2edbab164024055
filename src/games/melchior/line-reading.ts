/** Reads one line of a заявка: an order, a fault, or something to pass over. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Reading } from '../../kit/contract.ts';
import { Lexicon } from '../../kit/orders/lexicon.ts';
import { readWith } from '../../kit/orders/reader.ts';
import { CHAT, judgeVerbless } from '../../kit/orders/reading.ts';
import type { Word } from '../../kit/orders/words.ts';
import { formOf } from './grammar.ts';
import { VERBS } from './keywords.ts';
import { mentionsIn } from './mentions.ts';
import type { Order } from './order.ts';
import type { Position } from './position.ts';
import { Sentence } from './sentence.ts';
import { spellingsOf } from './speech.ts';
import { bareLine, meaningOf, type Token, tokensOf, wordsIn } from './tokens.ts';
import { type Meaning, NAME_KINDS, type Words, wordsOf } from './vocabulary.ts';
import type { World } from './world.ts';

const HEADING_NUMBER = /^[IVXХ]{1,5}[.)]\s*/;
const TITLE =
  /^(?:заявка\s+(?:на\s+)?)?(?:\d+(?:-?[ыо]?й)?\s*(?:ход|턴)|(?:ход|turn)\s*№?\s*\d+)\s*(?:\([^()]*\))?\.?$/iu;
const INFINITIVE = /^(?!опять$)[а-я]{2,}(?:[аеияы]ть(?:ся)?|[сй]ти)$/;
const FIRST_PERSON = /^[а-я]{3,}[аяу](?:ю|ем)$/;
/** From this many words on, an English line that names nothing is a sentence: "Pass my thanks to everyone". */
const SENTENCE_LENGTH = 5;

interface Scan {
  readonly words: readonly Word[];
  readonly tokens: readonly Token[];
  readonly lexicons: readonly Lexicon<Meaning>[];
}

export class LineReader {
  private vocabulary: Words | undefined;

  constructor(private readonly world: World) {}

  private get words(): Words {
    this.vocabulary ??= wordsOf(this.world);
    return this.vocabulary;
  }

  read(text: string, position: Position, seat: string): Reading<Order> {
    const bare = bareLine(text);
    if (/:\**$/.test(bare) || TITLE.test(bare)) return CHAT;
    const scan = this.scan(this.withoutHeading(bare), position, seat);
    const isHeading = HEADING_NUMBER.test(bare) && !bare.includes(':');
    if (isHeading && !namesAnything(scan.tokens)) return CHAT;
    if (!scan.tokens.some((token) => meaningOf(token, 'cue'))) return this.judge(scan);

    const result = readWith(scan.words, (reader) => this.order(new Sentence(reader, scan.tokens), scan));
    if (result.ok) return { is: 'order', order: result.value };
    return soundsLikeOrder(scan) ? { is: 'fault', fault: result.error } : this.judge(scan);
  }

  /** «V. Военные действия: нанять…». What stands before the colon is kept if it names something: «1 армия: в Анжу». */
  private withoutHeading(line: string): string {
    const unnumbered = line.replace(HEADING_NUMBER, '');
    const colon = unnumbered.indexOf(':');
    if (colon < 0) return unnumbered;
    const heading = tokensOf(wordsIn(unnumbered.slice(0, colon)), [this.words.all]);
    const isHeading = unnumbered !== line && !namesAnything(heading);
    return isHeading ? unnumbered.slice(colon + 1) : unnumbered;
  }

  private scan(line: string, position: Position, seat: string): Scan {
    const words = wordsIn(line);
    const tokens = tokensOf(words, [this.words.all]);
    if (!tokens.some((token) => meaningOf(token, 'cue') === 'assign'))
      return { words, tokens, lexicons: [this.words.all] };
    const lexicons = [commandersOf(position, seat), this.words.all];
    return { words, tokens: tokensOf(words, lexicons), lexicons };
  }

  private order(line: Sentence, scan: Scan): Order {
    const form = formOf(line, this.world);
    const unknown = scan.tokens.find((token) => token.meanings.every(({ kind }) => kind === 'civil'));
    if (unknown) line.refuse(unknownWord(scan, unknown));
    if (!form) return line.refuse(phrase('melchior.no-such-order'));
    if (runsOn(scan.tokens)) line.refuse(phrase('melchior.two-orders'));
    const order = form.read(line, this.world);
    line.finish();
    return order;
  }

  /** A line with no order in it is refused if it may have been meant as one. */
  private judge(scan: Scan): Reading<Order> {
    const { words, tokens } = scan;
    const reading = judgeVerbless(words, this.words);
    if (reading.is === 'fault' && reading.fault.code === 'orders.unknown-verb') return reading;
    const mentions = mentionsIn(tokens);
    const countsSomething = mentions.some(({ is, number }) => is !== 'number' && number !== undefined);
    const isCivil = tokens.some((token) => meaningOf(token, 'civil')) && words.length > 1;
    const commands =
      INFINITIVE.test(words[0]?.key ?? '') || (namesAnything(tokens) && words.some(({ key }) => INFINITIVE.test(key)));
    const unknown = tokens.find((token) => token.meanings.length === 0);
    const misspelt = unknown && namesAnything(tokens) ? this.words.verbs.nearest(words, unknown.at) : undefined;
    if (unknown && misspelt && misspelt.distance <= 1 && unknown.typed.length > 5) {
      return {
        is: 'fault',
        fault: phrase('orders.unknown-verb', { word: unknown.typed, suggestion: misspelt.spelling }),
      };
    }
    if (isCivil || (commands && !countsSomething)) return { is: 'fault', fault: phrase('melchior.civil-line') };
    const mayBeOrder = reading.is === 'fault' || countsSomething || tellsOfDeed(scan);
    return mayBeOrder ? { is: 'fault', fault: phrase('melchior.no-such-order') } : CHAT;
  }
}

function commandersOf({ commanders }: Position, seat: string): Lexicon<Meaning> {
  const own = Object.entries(commanders).filter(([, commander]) => commander.nation === seat);
  return new Lexicon<Meaning>(
    own.map(([id, commander]) => [{ kind: 'commander', id }, [...Object.values(spellingsOf(id, commander)), id]]),
  );
}

function namesAnything(tokens: readonly Token[]): boolean {
  const hasName = tokens.some((token) => NAME_KINDS.some((kind) => meaningOf(token, kind)));
  return hasName || mentionsIn(tokens).some(({ is, number }) => is === 'army' && number !== undefined);
}

/** «Осаждаю Руан», but not «Поздравляю Англию»: a nation alone is no sign of an order. */
function tellsOfDeed({ words, tokens }: Scan): boolean {
  const kinds = NAME_KINDS.filter((kind) => kind !== 'nation');
  const namesThing = tokens.some((token) => kinds.some((kind) => meaningOf(token, kind)));
  return namesThing && FIRST_PERSON.test(words[0]?.key ?? '');
}

function isVerb(token: Token): boolean {
  return Object.hasOwn(VERBS, meaningOf(token, 'cue') ?? '');
}

/** A second verb needs «и» or «затем» before it, or the line is two orders run together. Two of ours are nouns too. */
function runsOn(tokens: readonly Token[]): boolean {
  const verbs = tokens.filter(
    (token) => isVerb(token) && !['reinforce', 'pirate'].includes(meaningOf(token, 'cue') ?? ''),
  );
  const joints = tokens.filter((token) => ['and', 'next'].includes(meaningOf(token, 'link') ?? ''));
  return verbs.slice(1).some((verb) => !joints.includes(tokens[tokens.indexOf(verb) - 1] as Token));
}

/** English verbs are everyday words, and so are «мир» and «союз». A Russian or Korean verb of ours seldom is. */
function soundsLikeOrder({ words, tokens }: Scan): boolean {
  if (namesAnything(tokens)) return true;
  const verbs = tokens.filter(isVerb);
  if (verbs.some(({ typed }) => /^[가-힣]/.test(typed) || INFINITIVE.test(typed.toLowerCase()))) return true;
  const opener = tokens[0] as Token;
  const opensOnCue =
    verbs.includes(opener) || (meaningOf(opener, 'cue') !== undefined && meaningOf(tokens[1], 'link') !== undefined);
  const isShort = words.length < SENTENCE_LENGTH || tokens.some((token) => /^\d/.test(token.typed));
  return opensOnCue && (isShort || (verbs.includes(opener) && /^[а-я]/i.test(opener.typed)));
}

function unknownWord({ words, lexicons }: Scan, token: Token): Phrase {
  if (token.meanings.length > 0) return phrase('melchior.civil-line');
  // The slip may be in the second word of a name: «Новую Кастлию», "stone wal".
  const starts = [token.at, token.at - 1].filter((at) => at >= 0);
  const misses = starts.flatMap((at) => lexicons.flatMap((lexicon) => lexicon.nearest(words, at) ?? []));
  const [nearest] = misses
    .filter(({ distance }) => distance > 0 && token.typed.length > 2)
    .sort((a, b) => Math.floor(a.distance) - Math.floor(b.distance));
  return phrase('melchior.unknown-word', { word: token.typed, suggestion: nearest?.spelling ?? null });
}
