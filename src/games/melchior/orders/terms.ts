/** Cuts a line into words, and groups them into the things that it speaks of, each with its count and its preposition. */

import { isNumber, type Lexicon, type Particle, splitWords, type Word } from '../../../kit/index.ts';

export const NAME_KINDS = ['place', 'nation', 'unit', 'good', 'building', 'tactic'] as const;
export type Kind = (typeof NAME_KINDS)[number] | 'commander' | 'cue' | 'link' | 'number' | 'civil';

export type Link = 'army' | 'garrison' | 'from' | 'to' | 'via' | 'passing' | 'next' | 'and' | 'filler';

export interface Meaning<Of = Kind> {
  readonly kind: Of;
  readonly id: string;
}

export interface Token {
  /** Index of its first word. */
  readonly at: number;
  readonly typed: string;
  /** Empty for a word that the language doesn't have. «Фландрия» is a place and a nation. */
  readonly meanings: readonly Meaning[];
  /** What a Korean particle says of it. */
  readonly particle: Particle;
}

export function meaningOf(token: Token | undefined, kind: Kind): string | undefined {
  return token?.meanings.find((meaning) => meaning.kind === kind)?.id;
}

export interface Term {
  readonly token: Token;
  readonly typed: string;
  /** An army's slot, the count of a unit or good, or a bare number. */
  readonly number?: Token;
  readonly is: 'army' | 'garrison' | 'number' | 'name';
  role: 'from' | 'to' | 'via' | 'none';
  /** Whether an arrow or «затем» stands before it. */
  readonly isNext: boolean;
}

const COUNTED: readonly Kind[] = ['unit', 'good', 'building'];

function isLink(token: Token | undefined, link: Link): boolean {
  return meaningOf(token, 'link') === link;
}

function isNumeral(token: Token | undefined): token is Token {
  return meaningOf(token, 'number') !== undefined;
}

function isCounted(token: Token | undefined): token is Token {
  return COUNTED.some((kind) => meaningOf(token, kind) !== undefined);
}

function isName(token: Token): boolean {
  return token.meanings.some(({ kind }) => kind !== 'cue' && kind !== 'link' && kind !== 'civil');
}

const ORDINAL_ENDING = /(?<=\d)(?:-?(?:ой|ую|ая|ей|ья|ью|ом|го|ое|[йюя]|st|nd|rd|th)|-[еми])(?![\p{L}/])/giu;
/** Not in «армиями 1,2», where the comma parts two armies. */
const DECIMAL_COMMA = /(?<=\d)(?<!(?:army|armies|армиями|армии) \d),(?=\d)(?!\d (?:арми|arm))/giu;
const BARE_POINT = /(?<=\s)\.(?=\d)/g;

export function wordsIn(line: string): Word[] {
  return splitWords(line.replace(ORDINAL_ENDING, '').replace(DECIMAL_COMMA, '.').replace(BARE_POINT, '0.'));
}

/** The longest spelling wins, and on a tie the first lexicon. */
function tokensOf(words: readonly Word[], lexicons: readonly Lexicon<Meaning>[]): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at] as Word;
    const matches = lexicons.map((lexicon) => lexicon.match(words, at));
    const longest = matches.reduce((best, match) => ((match?.length ?? 0) > (best?.length ?? 0) ? match : best));
    const { length = 1, meanings = [], role = 'none' } = longest ?? {};
    const numeral: Meaning[] = isNumber(word) ? [{ kind: 'number', id: word.key }] : [];
    const typed = words.slice(at, at + length).map((each) => each.typed);
    tokens.push({ at, typed: typed.join(' '), meanings: meanings.length > 0 ? meanings : numeral, particle: role });
    at += length;
  }
  return tokens;
}

/** A line at each stage of its cutting. */
export interface Scan {
  readonly lexicons: readonly Lexicon<Meaning>[];
  readonly words: readonly Word[];
  readonly tokens: readonly Token[];
  readonly terms: readonly Term[];
}

export function scanOf(line: string, lexicons: readonly Lexicon<Meaning>[]): Scan {
  const words = wordsIn(line);
  const tokens = tokensOf(words, lexicons);
  const terms = new Gatherer(tokens.filter((token) => !isLink(token, 'filler') || isName(token))).gather();
  return { lexicons, words, tokens, terms };
}

class Gatherer {
  private readonly terms: Term[] = [];
  private at = 0;
  private role: Term['role'] = 'none';
  private isNext = false;

  constructor(private readonly tokens: readonly Token[]) {}

  gather(): Term[] {
    for (let token = this.peek(0); token; token = this.peek(0)) {
      if (isNumeral(token)) this.afterNumber(token);
      else if (isLink(token, 'army')) this.armiesAfter(token);
      else if (isLink(token, 'garrison')) this.add('garrison', token, 1);
      else if (isName(token)) this.name(token);
      else this.link(token);
    }
    return this.terms;
  }

  private peek(ahead: number): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  private add(is: Term['is'], token: Token, length: number, number?: Token): void {
    const particle = token.particle === 'in' ? 'to' : token.particle;
    const role = particle === 'none' ? this.role : particle;
    this.terms.push({ is, token, typed: token.typed, number, role, isNext: this.isNext });
    this.at += length;
    this.role = 'none';
    this.isNext = false;
  }

  /** «2 СВ», «1 армию», «1 и 2 армиями». */
  private afterNumber(number: Token): void {
    const [next, second, third] = [this.peek(1), this.peek(2), this.peek(3)];
    const isOneOfTwo = isLink(next, 'and') && isNumeral(second) && isLink(third, 'army');
    if (next && isLink(next, 'army')) this.add('army', next, 2, number);
    else if (isCounted(next)) this.add('name', next, 2, number);
    else if (third && isOneOfTwo) this.add('army', third, 2, number);
    else this.add('number', number, 1, number);
  }

  /** "army 1", "armies 1 and 2". */
  private armiesAfter(army: Token): void {
    const first = this.peek(1);
    if (!isNumeral(first)) {
      this.add('army', army, 1);
      return;
    }
    this.add('army', army, 2, first);
    while (isLink(this.peek(0), 'and') && isNumeral(this.peek(1))) {
      if (isCounted(this.peek(2)) || isLink(this.peek(2), 'army')) return;
      this.add('army', army, 2, this.peek(1));
    }
  }

  /** A count may follow its thing too: «Х/о 2 ед.», 창병 2. */
  private name(token: Token): void {
    const count = this.peek(1);
    if (isCounted(token) && isNumeral(count) && !isLink(this.peek(2), 'army')) this.add('name', token, 2, count);
    else this.add('name', token, 1);
  }

  private link(token: Token): void {
    const link = meaningOf(token, 'link');
    const last = this.terms.at(-1);
    if (link === 'from' || link === 'to' || link === 'via') this.role = link;
    if (link === 'next') this.isNext = true;
    if (link === 'passing' && last) last.role = 'via';
    // «в порядке пополнения», «на пиратов»: the preposition belonged to this word.
    if (link === undefined) this.role = 'none';
    this.at += 1;
  }
}
