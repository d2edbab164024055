/** What the routes share: a request's language and form, and the ways to answer it. */

import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import type { z } from 'zod';
import { LANGUAGES, type Language } from '../base/phrase.ts';
import { usesFolders } from '../referee/channels/practice/mailboxes.ts';
import type { Home } from '../referee/game/home.ts';
import { type Place, rootFrom, type Templates } from './templates.ts';

/** The part of a route that names a language. */
export const LANGUAGE_ROUTE = `/:language{(?:${LANGUAGES.join('|')})}`;

/** `reason` is worded by the key `fault-REASON` of the web catalogue. */
export class PageFault extends Error {
  constructor(
    readonly status: 400 | 403 | 404 | 413 | 500,
    readonly reason: string,
  ) {
    super(reason);
  }
}

export function notFound(): never {
  throw new PageFault(404, 'not-found');
}

/** The one that the path names, or else the one that the browser asks for. */
export function languageOf(context: Context): Language {
  const [, first, second] = context.req.path.split('/');
  const asked = accepts(context, { header: 'Accept-Language', supports: [...LANGUAGES], default: 'en' });
  const known = (code: string | undefined): Language | undefined => LANGUAGES.find((language) => language === code);
  return known(first) ?? known(second) ?? known(asked) ?? 'en';
}

function pathOf(context: Context): string {
  return new URL(context.req.url).pathname.slice(1);
}

export function placeOf(context: Context): Place {
  const path = pathOf(context);
  const language = languageOf(context);
  const pathIn = (other: Language): string => path.replace(new RegExp(`(^|/)${language}/`), `$1${other}/`);
  return { path, language, pathIn };
}

/** `path` is from the root. The link is relative, like all others. */
export function redirectTo(context: Context, path: string): Response {
  return context.redirect(rootFrom(pathOf(context)) + path, 303);
}

export async function formOf<Schema extends z.ZodType>(context: Context, schema: Schema): Promise<z.output<Schema>> {
  const form = schema.safeParse(await context.req.parseBody().catch(() => undefined));
  if (!form.success) throw new PageFault(400, 'bad-form');
  return form.data;
}

/** Behind the guard: the address of the moderator who is asking, or nothing for the host. */
export function moderatorOf(context: Context): string | undefined {
  return context.get('moderator');
}

export type ShowPage = (context: Context, template: string, values: object) => Response;

/** Shows pages behind the secret, whose header leads to the desk and the post office. */
export function privatePages(home: Home, templates: Templates, area: 'desk' | 'post'): ShowPage {
  return (context, template, values) => {
    const hasPostOffice = usesFolders(home.config) && moderatorOf(context) === undefined;
    return context.html(templates.render(template, placeOf(context), { ...values, area, hasPostOffice }));
  };
}
