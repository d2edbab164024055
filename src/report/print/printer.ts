import { kept } from '../../base/collections.ts';
import type { Page, Piece } from '../layout/page.ts';
import { type Format, withoutMailMarks } from './formats.ts';
import { loadTemplates, type Templates } from './templates.ts';

/** Prints pages in one format. A piece that several readers share is printed once. */
export class Printer {
  private readonly templates: Templates;
  private readonly printed = new WeakMap<Piece, string>();

  constructor(
    private readonly format: Format,
    overrides: readonly string[],
  ) {
    this.templates = loadTemplates(format, overrides);
  }

  page(page: Page, end = ''): string {
    return this.templates.page(this.contextOf(page, end));
  }

  /** One part of a page alone, such as the HTML's `body` or `styles`. */
  part(name: string, page: Page): string {
    return this.partial(name, this.contextOf(page, ''));
  }

  piece(piece: Piece): string {
    return kept(this.printed, piece, () => {
      const text = this.partial(piece.type, piece);
      return this.format === 'text' ? withoutMailMarks(text) : text;
    });
  }

  private partial(name: string, context: object): string {
    const template = this.templates.partials[name];
    if (!template) throw new Error(`There is no template partials/${this.format}/${name}.hbs`);
    return template(context).trimEnd();
  }

  private contextOf(page: Page, end: string): object {
    const gap = this.format === 'html' ? '\n' : '\n\n';
    const sections = page.sections.map(({ id, title, pieces }) => {
      const body = pieces.map((piece) => this.piece(piece)).filter((text) => text !== '');
      return { id, title, body: body.join(gap) };
    });
    return { ...page, sections, end };
  }
}

const printers = new Map<string, Printer>();

export function printerFor(format: Format, overrides: readonly string[]): Printer {
  return kept(printers, [format, ...overrides].join('\n'), () => new Printer(format, overrides));
}
