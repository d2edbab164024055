/** HTML mail as the lines that its writer saw, with `>` before each quoted one. */

import { Parser } from 'htmlparser2';
import { phrase } from '../../base/phrase.ts';
import { MAIL_LIMITS, Unreadable } from '../limits.ts';

type Attributes = Readonly<Record<string, string | undefined>>;

/** What an element passes on to all that is inside it. */
interface Context {
  readonly hidden: boolean;
  readonly quoted: boolean;
  readonly keepsBreaks: boolean;
}

const BLOCK =
  /^(?:address|article|aside|blockquote|center|d[dlt]|div|fieldset|figure|footer|h[1-6r]|header|li|main|[ou]l|p|pre|section|table|tr)$/;
/** Struck-out text is an order that the player took back. */
const UNSEEN = /^(?:script|style|title|template|s|strike|del)$/;
/** Where Yahoo, Proton and Zoho put a quote. Gmail's `gmail_quote` may hold replies too, so it is not here. */
const QUOTE_BOX = /yahoo_quoted|protonmail_quote|blockquote_zmail/;
const CITED = /<blockquote[^<>]{0,500}type=["']?cite/i;

export function htmlToLines(html: string): string {
  const page = new Page();
  const citesQuotes = CITED.test(html);
  const open: Context[] = [];
  const context = (): Context => open.at(-1) ?? { hidden: false, quoted: false, keepsBreaks: false };
  const parser = new Parser({
    onopentag(tag, attributes): void {
      if (open.length >= MAIL_LIMITS.htmlDepth) {
        throw new Unreadable(phrase('mail.html-too-deep', { limit: MAIL_LIMITS.htmlDepth }));
      }
      open.push(contextOf(tag, attributes, context(), citesQuotes));
      if (context().hidden) return;
      if (tag === 'br') page.breakLine();
      else if (BLOCK.test(tag)) page.endBlock();
      else if (tag === 'td' || tag === 'th') page.write(' ', context());
    },
    ontext(text): void {
      if (!context().hidden) page.write(text, context());
    },
    onclosetag(tag): void {
      const closed = open.pop();
      if (BLOCK.test(tag) && !closed?.hidden) page.endBlock();
    },
  });
  parser.end(html);
  return page.text();
}

function contextOf(tag: string, attributes: Attributes, outer: Context, citesQuotes: boolean): Context {
  const style = (attributes.style ?? '').toLowerCase().replace(/\s/g, '');
  return {
    hidden: outer.hidden || UNSEEN.test(tag) || /display:none|line-through/.test(style),
    quoted: outer.quoted || isQuote(tag, attributes, style, citesQuotes),
    keepsBreaks:
      !style.includes('white-space:normal') &&
      (outer.keepsBreaks || tag === 'pre' || style.includes('white-space:pre')),
  };
}

function isQuote(tag: string, attributes: Attributes, style: string, citesQuotes: boolean): boolean {
  const names = `${attributes.class ?? ''} ${attributes.id ?? ''}`;
  if (QUOTE_BOX.test(names)) return true;
  if (tag !== 'blockquote') return false;
  if (attributes.type?.toLowerCase() === 'cite' || /quote/i.test(names) || style.includes('border-left')) return true;
  // The "indent" button makes a blockquote too: with no border, or with no `cite` in a client that marks its quotes so.
  return !citesQuotes && !style.includes('border:none');
}

class Page {
  private readonly lines: string[] = [];
  private line = '';
  private started = false;
  private quoted = false;

  write(text: string, { quoted, keepsBreaks }: Context): void {
    const pieces = keepsBreaks ? text.split(/\r?\n/) : [text];
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) this.breakLine();
      // A no-break space is how editors hold an empty line open.
      if (/[^ \t\r\n]/.test(piece)) {
        if (quoted !== this.quoted) this.endBlock();
        this.started = true;
        this.quoted = quoted;
      }
      this.line += piece;
    }
  }

  breakLine(): void {
    const words = this.line.replace(/\s+/g, ' ').trim();
    this.lines.push(this.quoted && words !== '' ? `> ${words}` : words);
    this.line = '';
    this.started = false;
  }

  endBlock(): void {
    if (this.started) this.breakLine();
  }

  text(): string {
    this.endBlock();
    return this.lines.join('\n');
  }
}
