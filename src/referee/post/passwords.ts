/** Passwords are cut from a mail before it is stored. Only their HMACs go on. */

import { opensText } from '../commands/parse.ts';
import { commandIn, isSlipFor, spellingsOf } from '../commands/words.ts';
import { type Keyring, SHORTEST_PASSWORD } from '../keyring.ts';

const CUT = '••••••';
const KEYWORDS = spellingsOf('password');
const MENTION = new RegExp([...KEYWORDS, 'pwd', 'pw\\b'].join('|'), 'i');
/** A line that is nothing but a known password counts as giving it, unless it is short enough to be an order. */
const SHORTEST_BARE_PASSWORD = 7;

export interface CutMail {
  readonly text: string;
  readonly passwords: string[];
  /** Missing where the mail gives none, or one that can't serve. */
  newPassword?: string | undefined;
}

/** Whether `password X` would be read as another command. */
export function isPasswordKeyword(password: string): boolean {
  return commandIn(`password ${password}`)?.word !== 'password';
}

export class PasswordCutter {
  private readonly passwords: string[] = [];
  private newPassword: string | undefined;
  private isInText = false;

  /** `known` are the HMACs of the sender's own passwords, in any game. */
  constructor(
    private readonly keyring: Keyring,
    private readonly known: ReadonlySet<string>,
  ) {}

  cut(text: string): CutMail {
    const lines = text.split('\n').map((line) => this.cutLine(line));
    return { text: lines.join('\n'), passwords: this.passwords, newPassword: this.newPassword };
  }

  /** Cuts each word that is a known password, wherever it stands. */
  cutWords(text: string): string {
    return text.replace(/[^\s:=]+/g, (word) => (this.take(word) ? CUT : word));
  }

  private cutLine(line: string): string {
    const spoken = commandIn(line) ?? commandIn(respelt(line));
    if (spoken?.word === 'password') return this.cutPasswordLine(line, spoken.argument);
    if (spoken?.word === 'new password') return this.cutNewPassword(spoken.argument);
    if (spoken?.word === 'end') this.isInText = false;
    else if (spoken && opensText(spoken)) this.isInText = true;
    else if (!spoken && line.trim().length >= SHORTEST_BARE_PASSWORD && this.take(line)) return '';
    return MENTION.test(line) && !spoken?.word.includes('password') ? this.cutWords(line) : line;
  }

  private cutPasswordLine(line: string, argument: string): string {
    if (argument === '' || this.take(argument)) return '';
    const [first = '', ...rest] = argument.split(' ');
    // What follows a right password on its line may be an order, and is kept.
    if (this.take(first)) return this.cutWords(rest.join(' '));
    const passwordsBefore = this.passwords.length;
    const masked = this.cutWords(line);
    const isSentence = this.passwords.length > passwordsBefore || (this.isInText && rest.length > 0);
    if (isSentence) return this.isInText ? masked : `(${masked})`;
    this.passwords.push(this.keyring.hashPassword(argument));
    return '';
  }

  private cutNewPassword(argument: string): string {
    const isFit = argument.length >= SHORTEST_PASSWORD && !isPasswordKeyword(argument);
    this.newPassword = isFit ? this.keyring.hashPassword(argument) : undefined;
    return `new password ${CUT}`;
  }

  /** Notes a known password, as typed or less the quotes and full stop that a phone may add. */
  private take(typed: string): boolean {
    const bare = typed.trim().replace(/^["'«“‘<(*]|["'»”’>)*]?[.,!]?$/g, '');
    const hash = [typed, bare].map((text) => this.keyring.hashPassword(text)).find((each) => this.known.has(each));
    if (hash) this.passwords.push(hash);
    return hash !== undefined;
  }
}

/** "pasword swordfish" must not be stored, nor echoed as talk. */
function respelt(line: string): string {
  const [first = '', ...rest] = line.trim().split(/[\s:]+/);
  const isSlip = rest.length === 1 && KEYWORDS.some((keyword) => isSlipFor(first.toLowerCase(), keyword));
  return isSlip ? `password ${rest[0]}` : '';
}
