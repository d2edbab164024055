/** Passwords are cut from a text before it is stored or parsed. Only their HMACs go on. */

import { distinct } from '../../../base/collections.ts';
import { opensText } from '../../commands/reading/parse.ts';
import { commandIn, isPasswordKeyword, isSlipFor, spellingsOf, unquoted } from '../../commands/reading/words.ts';
import type { Home } from '../../game/home.ts';
import { type Keyring, SHORTEST_PASSWORD } from '../../game/keyring.ts';
import { readMember } from '../../game/member.ts';
import { Guesses, undressed } from './guesses.ts';

const CUT = '••••••';
const KEYWORDS = spellingsOf('password');
const MENTION = new RegExp([...KEYWORDS, 'passw', 'pwd', 'pw\\b', 'парол', 'пасс', '비번', '패스워드'].join('|'), 'i');
/** Only so many words of a mail are looked up, since each costs an HMAC. */
const MOST_LOOKUPS = 5000;
/** A line may be nothing but a password, unless it is short enough to be an order. */
const SHORTEST_BARE_PASSWORD = 7;

/** Stands among a text's passwords, as a wrong one, when a right one was cut from it but was not among those tried. */
export const STRAY_PASSWORD = 'stray';

interface CutText {
  readonly text: string;
  readonly passwords: string[];
  /** Missing where the mail gives none, or one that can't serve. */
  newPassword?: string | undefined;
}

/** `mayBeQuoted` are the numbers of lines on which a password is cut, and proves nothing. */
export function cutPasswords(home: Home, from: string, text: string, mayBeQuoted: readonly number[] = []): CutText {
  const { store, keyring } = home;
  const members = store.games.membersAt(from).map(readMember);
  const known = new Set(members.flatMap((member) => [member.password, member.resetPassword ?? member.password]));
  return new PasswordCutter(keyring, known).cut(text, new Set(mayBeQuoted));
}

class PasswordCutter {
  private readonly ownGuesses = new Guesses();
  /** Those made in a quote are thrown away. */
  private guesses = this.ownGuesses;
  private readonly found = new Set<string>();
  private newPassword: string | undefined;
  private isInText = false;
  /** After a line that said only `password` or `new password`. */
  private awaited: 'password' | 'new password' | undefined;
  private lookups = 0;

  /** `known` are the HMACs of the sender's own passwords, in any game. */
  constructor(
    private readonly keyring: Keyring,
    private readonly known: ReadonlySet<string>,
  ) {}

  cut(text: string, quoted: ReadonlySet<number>): CutText {
    const lines = text
      .split('\n')
      .map((line, index) => (quoted.has(index + 1) ? this.cutQuoted(line) : this.cutLine(line)));
    const tried = this.ownGuesses.tried(this.keyring);
    const passwords = tried.filter(({ hash, isStated }) => isStated || this.known.has(hash)).map(({ hash }) => hash);
    if ([...this.found].some((hash) => !passwords.includes(hash))) passwords.push(STRAY_PASSWORD);
    return { text: lines.join('\n'), passwords, newPassword: this.newPassword };
  }

  /** A line that states a password goes whole, right or wrong, so that its answer tells nobody which. */
  private cutQuoted(line: string): string {
    const { word, argument } = commandIn(line) ?? commandIn(respelt(line)) ?? {};
    const isAwaited = this.awaited !== undefined && /^\S+$/.test(line.trim());
    const states = word === 'password' || word === 'new password';
    if (states || isAwaited) {
      this.awaited = states && argument === '' ? word : undefined;
      return '';
    }
    this.guesses = new Guesses();
    const cut = this.cutLine(line);
    this.guesses = this.ownGuesses;
    return cut;
  }

  /** Cuts each word that is a known password, wherever it stands. */
  private cutWords(text: string): string {
    return text.replace(/[^\s:=]+/g, (word) => {
      this.lookups += 1;
      return this.lookups <= MOST_LOOKUPS && this.take(word) ? CUT : word;
    });
  }

  private cutLine(line: string): string {
    if (line.trim() === '') return line;
    const spoken = commandIn(line) ?? commandIn(respelt(line));
    const { awaited } = this;
    this.awaited = undefined;
    if (awaited && !spoken && !/\s/.test(line.trim())) return this.cutAwaited(awaited, line.trim());
    if (spoken?.argument === '' && (spoken.word === 'password' || spoken.word === 'new password'))
      this.awaited = spoken.word;
    if (spoken?.word === 'password') return this.cutPasswordLine(line, spoken.argument);
    if (spoken?.word === 'new password') return this.cutNewPassword(spoken.argument);
    if (this.takeAfterShorthand(line)) return '';
    if (spoken?.word === 'end') this.isInText = false;
    else if (spoken && opensText(spoken)) this.isInText = true;
    else if (!spoken && this.takeBareLine(line.trim())) return '';
    const mention = spoken?.word.includes('password') ? null : MENTION.exec(line);
    if (!mention) return line;
    this.guesses.addMention(line, line.slice(mention.index).replace(/^[^\s:=]+/, ''));
    return this.cutWords(line);
  }

  private takeBareLine(line: string): boolean {
    if (line.length < SHORTEST_BARE_PASSWORD) return false;
    this.guesses.addLine(line);
    return this.take(line);
  }

  /** "pass swordfish" gives a password, and must not be left as the order `pass`. */
  private takeAfterShorthand(line: string): boolean {
    const [, rest] = /^(?:pass|пас)[\s:=]+(\S.*)/i.exec(line.trim()) ?? [];
    if (rest === undefined) return false;
    this.guesses.addMention('', rest);
    return this.take(rest);
  }

  private cutAwaited(awaited: 'password' | 'new password', word: string): string {
    if (awaited === 'new password') this.cutNewPassword(word);
    else this.guesses.addStated(word);
    return '';
  }

  private cutPasswordLine(line: string, argument: string): string {
    const [first = '', ...rest] = argument.split(' ');
    const mayBeProse = this.isInText && rest.length > 0;
    if (mayBeProse) this.guesses.addMention('', argument);
    else this.guesses.addStated(argument);
    if (argument === '' || this.take(argument)) return '';
    // What follows a right password on its line may be an order, and is kept.
    if (this.take(first)) return this.cutWords(rest.join(' '));
    const masked = this.cutWords(line);
    if (mayBeProse) return masked;
    return masked === line ? '' : `(${masked})`;
  }

  private cutNewPassword(argument: string): string {
    const password = unquoted(argument.replace(/^(to|is|на):? /i, ''));
    const isFit = password.length >= SHORTEST_PASSWORD && !isPasswordKeyword(password);
    this.newPassword = isFit ? this.keyring.hashPassword(password) : undefined;
    return `new password ${CUT}`;
  }

  /** Whether this is a known password, which must be cut. That alone proves nothing: see `Guesses`. */
  private take(typed: string): boolean {
    const hashes = distinct([typed, undressed(typed)]).map((text) => this.keyring.hashPassword(text));
    const hash = hashes.find((each) => this.known.has(each));
    if (hash) this.found.add(hash);
    return hash !== undefined;
  }
}

/** "pasword swordfish" must not be stored, nor echoed as talk. */
function respelt(line: string): string {
  const [first = '', ...rest] = line.trim().split(/[\s:]+/);
  const isSlip = rest.length === 1 && KEYWORDS.some((keyword) => isSlipFor(first.toLowerCase(), keyword));
  return isSlip ? `password ${rest[0]}` : '';
}
