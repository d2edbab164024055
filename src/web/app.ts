/** Every route, and the headers that all answers carry. */

import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { healthOf } from '../referee/channels/health.ts';
import { usesFolders } from '../referee/channels/practice/mailboxes.ts';
import type { WebConfig } from '../referee/game/config.ts';
import type { Home } from '../referee/game/home.ts';
import { deskRoutes } from './desk/routes.ts';
import { fileResponse, POLICY } from './files.ts';
import { Guard } from './guard.ts';
import { playRoutes } from './play.ts';
import { postOfficeRoutes } from './post-office.ts';
import { languageOf, notFound, PageFault, placeOf, redirectTo } from './respond.ts';
import { Site } from './site.ts';
import { Templates } from './templates.ts';

const LARGEST_FORM = 512 * 1024;

export function createApp(home: Home, web: WebConfig, wakeDaemon = (): void => {}): Hono {
  const templates = new Templates(home);
  const site = new Site(home, templates);
  const guard = new Guard(home.keyring, web);
  const app = new Hono().use(safeHeaders);

  app.get('/health', (context) => {
    const health = healthOf(home);
    return context.json(health, health.ok ? 200 : 503);
  });
  app.route('/desk', guarded(guard, 'desk', deskRoutes(home, templates, site, wakeDaemon)));
  app.route('/play', playRoutes(home, templates, guard, wakeDaemon));
  if (usesFolders(home.config))
    app.route('/post', guarded(guard, 'post', postOfficeRoutes(home, templates, wakeDaemon)));
  app.get('*', compress(), revalidating, (context) => servePublic(context, site));

  app.notFound(notFound);
  app.onError((error, context) => {
    // Only the path: the query may hold the secret.
    if (!(error instanceof PageFault)) home.log.error({ path: context.req.path, err: error }, 'a page failed');
    const { status, reason } = error instanceof PageFault ? error : new PageFault(500, 'internal');
    const place = { ...placeOf(context), pathIn: (language: string) => `${language}/index.html` };
    return context.html(templates.render('fault', place, { status, message: `fault-${reason}` }), status);
  });
  return app;
}

/** A browser lays a 304's headers over those that it kept, so the page's own policy must be among them. */
const revalidating = etag({ weak: true, retainedHeaders: [...RETAINED_304_HEADERS, 'content-security-policy'] });

const safeHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  const { headers } = context.res;
  if (!headers.has('Content-Security-Policy')) headers.set('Content-Security-Policy', POLICY);
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'no-store');
  headers.set('X-Content-Type-Options', 'nosniff');
  headers.set('Referrer-Policy', 'same-origin');
};

function guarded(guard: Guard, area: string, routes: Hono): Hono {
  const toLobby = (context: Context): Response => redirectTo(context, `${area}/${languageOf(context)}/`);
  const onError = (): never => {
    throw new PageFault(413, 'too-large');
  };
  return new Hono()
    .use(guard.checkSource)
    .get('/enter', (context) => {
      guard.admit(context);
      const game = context.req.query('game');
      if (game === undefined) return toLobby(context);
      return redirectTo(context, `${area}/${languageOf(context)}/games/${encodeURIComponent(game)}`);
    })
    .use(guard.requirePass, bodyLimit({ maxSize: LARGEST_FORM, onError }))
    .route('/', routes)
    .get('/*', (context) => (context.req.path.replaceAll('/', '') === area ? toLobby(context) : notFound()));
}

async function servePublic(context: Context, site: Site): Promise<Response> {
  const asked = context.req.path.slice(1);
  const path = asked === '' || asked.endsWith('/') ? `${asked}index.html` : asked;
  const text = await site.file(path);
  if (text === undefined) {
    const isFolder = (await site.file(`${path}/index.html`)) !== undefined;
    return isFolder ? redirectTo(context, `${path}/`) : notFound();
  }
  return fileResponse(context, path, text, 'no-cache');
}
