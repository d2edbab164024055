/** Finds and compiles one format's templates, with the host's own before the shipped ones. */

import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import Handlebars from 'handlebars';
import { readText } from '../../files/documents.ts';
import { InputError, messageOf } from '../../files/errors.ts';
import { shipped } from '../../files/package-root.ts';
import { type Format, PAGE_TEMPLATES } from './formats.ts';
import { helpersFor } from './helpers.ts';

type Template = (context: object, options?: Handlebars.RuntimeOptions) => string;

export interface Templates {
  readonly page: Template;
  readonly partials: Readonly<Record<string, Template>>;
}

export function loadTemplates(format: Format, overrides: readonly string[]): Templates {
  const handlebars = Handlebars.create();
  handlebars.registerHelper(helpersFor(format));
  const folders = [shipped('templates'), ...overrides];
  const partials: Record<string, Template> = {};
  for (const file of folders.flatMap((folder) => templatesIn(join(folder, 'partials', format)))) {
    partials[basename(file, '.hbs')] = fromFile(file, format, handlebars);
  }
  handlebars.registerPartial(partials);
  const pages = folders.map((folder) => join(folder, PAGE_TEMPLATES[format]));
  const page = pages.findLast((file) => existsSync(file)) ?? shipped('templates', PAGE_TEMPLATES[format]);
  return { page: fromFile(page, format, handlebars), partials };
}

function templatesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder).filter((name) => name.endsWith('.hbs'));
  return names.map((name) => join(folder, name));
}

/** Compiles on first use, since a short command needs few of them. */
function fromFile(file: string, format: Format, handlebars: typeof Handlebars): Template {
  let template: Template | undefined;
  return (context, options) => {
    try {
      template ??= compile(readText(file), format, handlebars);
      return template(context, options);
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      const cure = 'Mend this template, or remove it to get the shipped one.';
      throw new InputError(`${file}: ${messageOf(cause)}\n${cure}`, { cause });
    }
  };
}

function compile(source: string, format: Format, handlebars: typeof Handlebars): Template {
  const lines = source.replace(/\r\n?/g, '\n');
  // A template's indentation is for its reader, and would count against the size of the mail.
  if (format === 'html') return handlebars.compile(lines.replace(/^[ \t]+/gm, ''));
  if (format === 'text') return handlebars.compile(lines, { noEscape: true });
  const program = Handlebars.parseWithoutProcessing(lines);
  new OwnEscaping().accept(program);
  return handlebars.compile(program, { noEscape: true });
}

/** Handlebars escapes only for HTML. This reads `{{x}}` as `{{escape x}}`, so that a forum template can't forget. */
class OwnEscaping extends Handlebars.Visitor {
  override MustacheStatement(mustache: hbs.AST.MustacheStatement): void {
    if (!mustache.escaped) return;
    const { path, params, hash, loc } = mustache;
    const isCall = params.length > 0 || hash !== undefined;
    const value = isCall ? { type: 'SubExpression', path, params, hash, loc } : path;
    const helper = { type: 'PathExpression', data: false, depth: 0, parts: ['escape'], original: 'escape', loc };
    Object.assign(mustache, { path: helper, params: [value], hash: undefined });
  }
}
