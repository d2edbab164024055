/** Sorts a message's parts into its body, as plain text and as HTML, and the files beside it. */

import { sum } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import { MAIL_LIMITS, MEGABYTE, Unreadable } from '../limits.ts';
import { htmlToLines } from './html.ts';
import { leavesOf, type Part } from './parts.ts';
import { cleanText, decodeText } from './text.ts';

export interface Body {
  /** The parts that make up the body for a reader who prefers plain text, and for one who prefers HTML. */
  readonly plain: readonly Part[];
  readonly rich: readonly Part[];
  readonly textFiles: readonly Part[];
  /** Files that may hold orders, in a form that the referee doesn't read. */
  readonly documents: readonly Part[];
  readonly pictures: readonly Part[];
}

const ENCRYPTED = /^(?:multipart\/encrypted|application\/(?:x-)?pkcs7-mime|application\/pgp-encrypted)$/;
/** Signatures, keys and visiting cards. */
const NO_ORDERS = /signature$|pgp-keys$|vcard$|^text\/calendar$|watch-html$|amp-html$/;
/** Exchange turns whatever follows an attachment into files with such names. */
const REST_OF_BODY = /^ATT\d+\.(?:txt|html?)$/i;

export function sortParts(root: Part): Body {
  const leaves = leavesOf(root);
  if ([root, ...leaves].some(({ type }) => ENCRYPTED.test(type))) throw new Unreadable(phrase('mail.encrypted'));
  const files = leaves.filter((leaf) => !isBodyText(leaf) && !NO_ORDERS.test(leaf.type) && leaf.content.length > 0);
  const textFiles = files.filter(isTextFile);
  const textBytes = sum([...leaves.filter(isBodyText), ...textFiles].map(({ content }) => content.length));
  if (textBytes > MAIL_LIMITS.textBytes) {
    throw new Unreadable(phrase('mail.too-much-text', { limit: MAIL_LIMITS.textBytes / MEGABYTE }));
  }
  return {
    plain: bodyParts(root, 'text/plain'),
    rich: bodyParts(root, 'text/html'),
    textFiles,
    documents: files.filter((file) => !isTextFile(file) && !isPicture(file)),
    pictures: files.filter(isPicture),
  };
}

function isBodyText({ type, filename, attached }: Part): boolean {
  if (type !== 'text/plain' && type !== 'text/html') return false;
  return filename === undefined ? !attached : REST_OF_BODY.test(filename);
}

function isTextFile({ type, filename = '' }: Part): boolean {
  if (/\.(?:txt|text|md)$/i.test(filename)) return true;
  return type === 'text/plain' && !/\.(?:csv|rtf|log|vcf|asc)$/i.test(filename);
}

function isPicture({ type, filename = '' }: Part): boolean {
  return type.startsWith('image/') || /\.(?:png|jpe?g|gif|heic|webp)$/i.test(filename);
}

function bodyParts(part: Part, preferred: string): Part[] {
  if (part.children.length === 0) return isBodyText(part) ? [part] : [];
  const branches = part.children.map((child) => bodyParts(child, preferred)).filter((branch) => branch.length > 0);
  if (part.type !== 'multipart/alternative') return branches.flat();
  return branches.find((branch) => branch.some(({ type }) => type === preferred)) ?? branches[0] ?? [];
}

/** Apple Mail cuts the body in pieces around each picture, so the pieces are read as one text. */
export function textOf(parts: readonly Part[]): string {
  return parts.map((part) => cleanText(linesOf(part)).trimEnd()).join('\n');
}

function linesOf(part: Part): string {
  const text = decodeText(part);
  if (part.type === 'text/html') return htmlToLines(text);
  return part.flowed ? unflow(text, part.flowed.deleteSpace) : text;
}

/** Rejoins the soft line breaks of format=flowed (RFC 3676). A quoted line never swallows the new text below it. */
function unflow(text: string, deleteSpace: boolean): string {
  const lines: string[] = [];
  let openMarks: string | undefined;
  for (const raw of text.split(/\r?\n/)) {
    const marks = /^>*/.exec(raw)?.[0] ?? '';
    const content = raw.slice(marks.length).replace(/^ /, '');
    const isSignatureMark = content === '-- ';
    const isSoft = content.endsWith(' ') && !isSignatureMark;
    const piece = isSoft && deleteSpace ? content.slice(0, -1) : content;
    // A blank line is kept apart, so that the lines keep their numbers.
    if (marks === openMarks && !isSignatureMark && content !== '') lines.push(`${lines.pop()}${piece}`);
    else lines.push(marks === '' ? piece : `${marks} ${piece}`);
    openMarks = isSoft ? marks : undefined;
  }
  return lines.join('\n');
}
