/** What templates can call. They are described in docs/templates.md. */

import Handlebars from 'handlebars';
import type { LogPiece, TablePiece } from '../layout/page.ts';
import { aligned, TEXT_WIDTH, verbatim, widthOf, wrapped } from './columns.ts';
import { ESCAPES, type Format, fenced } from './formats.ts';

type Options = Handlebars.HelperOptions;
type Helpers = Readonly<Record<string, Handlebars.HelperDelegate>>;

function markup(text: string): Handlebars.SafeString {
  return new Handlebars.SafeString(text);
}

/** Marks each die with `hit` or `miss`, in which `#` stands for the face. */
function diceFaces(dice: LogPiece['lines'][number]['dice'], { hash }: Options): Handlebars.SafeString {
  const [hit, miss] = [String(hash.hit ?? '#'), String(hash.miss ?? '#')];
  return markup(dice.map((die) => (die.hit ? hit : miss).replace('#', String(Number(die.face)))).join(' '));
}

const OWN_HELPERS: Readonly<Record<Format, Helpers>> = {
  text: {
    wrap(this: unknown, { fn, hash }: Options): string {
      const lead = String(hash.lead ?? '');
      return wrapped(fn(this), hash.width ? `${lead.padStart(hash.width - 1)} ` : lead, hash.hang);
    },
    verbatim: (text: string) => verbatim(text, '    '),
    underline: (text: string, mark: string) => mark.repeat(Math.min(widthOf(text), TEXT_WIDTH)),
    upper: (text: string) => text.toUpperCase(),
    aligned: (table: TablePiece) => aligned(table, '  ', ESCAPES.text),
  },
  html: {
    split: (text: string) => text.split('\n'),
    breaks: (text: string) => markup(ESCAPES.html(text).replaceAll('\n', '<br>')),
  },
  bbcode: {
    aligned: (table: TablePiece) => markup(aligned(table, '', ESCAPES.bbcode)),
    attribute: (text: string) => text.replaceAll('"', '”').replaceAll("'", '’'),
  },
  markdown: {
    fenced: (text: string) => markup(fenced(text)),
    html: (text: string) => markup(ESCAPES.html(text)),
  },
};

export function helpersFor(format: Format): Helpers {
  return {
    ...OWN_HELPERS[format],
    eq: (a: unknown, b: unknown) => a === b,
    faces: diceFaces,
    escape: (value: unknown) =>
      value instanceof Handlebars.SafeString ? value.toString() : ESCAPES[format](String(value ?? '')),
  };
}
