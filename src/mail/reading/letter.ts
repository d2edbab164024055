/** What a person wrote: the new text of the body, then that of any text files. */

import { SIGNATURE_MARK } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import { MAIL_LIMITS, onlyUnreadable, Unreadable } from '../limits.ts';
import type { Content } from '../post.ts';
import { type Body, sortParts, textOf } from './body.ts';
import type { Part } from './parts.ts';
import { type NewText, newTextOf } from './quotes.ts';
import type { Thread } from './signs.ts';
import { shortName } from './text.ts';

const POINTS_TO_FILE = /attach|enclos|\bfile\b|вложен|приложен|прикреп|файл|첨부|파일/i;
/** "This message can only be shown as HTML." */
const STAND_IN = /^[^\n]{0,150}\bHTML\b[^\n]{0,150}$/;
const PASSWORD_LINE = /(?:password|пароль|비밀번호|암호).*/giu;
const FORWARD = /^(?:fwd?|wg|tr|rv|пересл\p{L}*|전달|転送|转发) ?:/iu;
const SIGNATURE = /^[ \t]*--[ \t]*$/m;
const MOST_NAMES = 5;

/** Throws Unreadable. */
export function readLetter(root: Part, thread: Thread): Content {
  const parts = sortParts(root);
  const written = readBody(parts, thread);
  const body = FORWARD.test(thread.subject) && written.quote !== 'none' ? withoutTextFiles(parts) : parts;
  if (written.text.startsWith('-----BEGIN PGP MESSAGE')) throw new Unreadable(phrase('mail.encrypted'));
  const texts = [written, ...body.textFiles.map((file) => newTextOf(textOf([file]), thread))];
  const lines = withSignaturesLast(texts);
  const text = lines.map((line) => line.text).join('\n');
  const [own = ''] = text.split(SIGNATURE);
  checkLimits(text);
  checkFiles(own.trim(), body);
  if (own.trim() === '' && written.quote === 'unmarked') throw new Unreadable(phrase('mail.only-a-quote'));
  const unsure = lines.flatMap(({ isUnsure }, index) => (isUnsure ? [index + 1] : []));
  const hadQuote = texts.some(({ quote }) => quote !== 'none');
  const letter = { is: 'letter', text, hadQuote, ...(unsure.length > 0 && { mayBeQuoted: unsure }) } as const;
  return body.documents.length > 0 ? { ...letter, unreadFiles: namesOf(body.documents) } : letter;
}

/** The body's signature must not stand above the orders in a file. */
function withSignaturesLast(texts: readonly NewText[]): { text: string; isUnsure: boolean }[] {
  const halves = texts.map(({ text, unsure }) => {
    const typed = text === '' ? [] : text.split('\n');
    const lines = typed.map((line, index) => ({ text: line, isUnsure: unsure.includes(index + 1) }));
    const mark = typed.findIndex((line) => line.trim() === SIGNATURE_MARK);
    return mark < 0 ? { above: lines, below: [] } : { above: lines.slice(0, mark), below: lines.slice(mark) };
  });
  return [...halves.flatMap(({ above }) => above), ...halves.flatMap(({ below }) => below)];
}

/** A forward brings the old mail's files along, and their orders are no newer than its text. */
function withoutTextFiles(body: Body): Body {
  return { ...body, textFiles: [], documents: [...body.textFiles, ...body.documents] };
}

/** The plain text is read, unless the HTML beside it knows better where the quote or the lines are. */
function readBody({ plain, rich }: Body, thread: Thread): NewText {
  if (plain.every((part, index) => part === rich[index])) return newTextOf(textOf(plain), thread);
  const plainText = textOf(plain).trimEnd();
  if (plainText === '' || STAND_IN.test(plainText)) return newTextOf(textOf(rich), thread);

  const fromPlain = attempt(() => newTextOf(plainText, thread));
  const fromHtml = attempt(() => newTextOf(textOf(rich), thread));
  if (fromPlain instanceof Unreadable) {
    if (fromHtml instanceof Unreadable || fromHtml.quote === 'none') throw fromPlain;
    return fromHtml;
  }
  return better(fromPlain, fromHtml, rich.some(strikesOut), thread);
}

function better(fromPlain: NewText, fromHtml: NewText | Unreadable, isStruck: boolean, thread: Thread): NewText {
  // The HTML shows a quote of which the plain text shows no sign.
  const hidesQuote = fromPlain.quote === 'none' && fromPlain.unsure.length === 0;
  if (fromHtml instanceof Unreadable) {
    if (hidesQuote && fromHtml.reason.code === 'mail.quote-unclear') throw fromHtml;
    return fromPlain;
  }
  if (fromHtml.unsure.length > 0 && !isStruck) return hidesQuote ? fromHtml : fromPlain;
  const settlesDoubt = fromPlain.unsure.length > 0 && fromHtml.quote !== 'none';
  return settlesDoubt || isStruck || isTruer(fromHtml, fromPlain, thread) ? fromHtml : fromPlain;
}

function attempt(read: () => NewText): NewText | Unreadable {
  try {
    return read();
  } catch (error) {
    return onlyUnreadable(error);
  }
}

/** The plain text keeps an order that the player struck out, and shows no sign of it. */
function strikesOut({ content }: Part): boolean {
  return /<(?:s|strike|del)[\s>]|line-through/i.test(content.toString('latin1'));
}

function isTruer(html: NewText, plain: NewText, { subject }: Thread): boolean {
  // Yahoo and Samsung run the lines of their plain text together, and Outlook spaces them double.
  if (squashed(html.text) === squashed(plain.text)) return countLines(html.text) >= countLines(plain.text);
  if (plain.quote === 'marked' || html.quote === 'none') return false;
  if (plain.quote === 'unmarked') return squashed(html.text).startsWith(squashed(plain.text));
  // In a mail that answers nothing, a blockquote is the player's own indenting.
  return /^[^[]{1,20}:/.test(subject) || html.quote === 'unmarked';
}

/** Letters and digits only: the two forms differ in bullets, bold marks and spaces. */
function squashed(text: string): string {
  return text.replace(/[^\p{L}\d]+/gu, '');
}

function countLines(text: string): number {
  return text.split('\n').filter((line) => line !== '').length;
}

function checkLimits(text: string): void {
  const { lines, lineLength } = MAIL_LIMITS;
  if (countLines(text) > lines) throw new Unreadable(phrase('mail.too-many-lines', { limit: lines }));
  const long = text.split('\n').findIndex((line) => line.length > lineLength);
  if (long >= 0) throw new Unreadable(phrase('mail.line-too-long', { line: long + 1, limit: lineLength }));
}

/** Refuses a mail whose orders seem to be in a file that can't be read. */
function checkFiles(text: string, { documents, pictures, textFiles }: Body): void {
  // Most turns count something.
  const saysLittle = !/\d/.test(text.replace(PASSWORD_LINE, ''));
  const pointsToFile = textFiles.length === 0 && POINTS_TO_FILE.test(text);
  // A picture that is not attached by hand is a logo, or our own map in the quote.
  const photos = text === '' ? pictures.filter((picture) => picture.attached) : [];
  const suspects = saysLittle || pointsToFile ? [...documents, ...photos] : [];
  if (suspects.length > 0) throw new Unreadable(phrase('mail.unread-file', { files: namesOf(suspects) }));
}

function namesOf(files: readonly Part[]): string[] {
  return files.slice(0, MOST_NAMES).map(({ filename, type }) => shortName(filename ?? type));
}
