/** The board page and its requests. The ticket stands after the link's `#`, which a browser sends to nobody. */

import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import type * as z from 'zod/mini';
import { phrase } from '../base/phrase.ts';
import type { Online } from '../browser/protocol/board.ts';
import { draftSchema, openingSchema, type Refusal, sendingSchema } from '../browser/protocol/requests.ts';
import { WORDS } from '../browser/protocol/words.ts';
import { TurnedAway } from '../referee/channels/page/admission.ts';
import { PageChannel } from '../referee/channels/page/channel.ts';
import type { Home } from '../referee/game/home.ts';
import { embedded, wordsOf } from '../report/board/page.ts';
import type { Guard } from './guard.ts';
import { LANGUAGE_ROUTE, languageOf, placeOf } from './respond.ts';
import { rootFrom, type Templates } from './templates.ts';

const LARGEST_REQUEST = 128 * 1024;
const STATUS = { ticket: 403, password: 403, closed: 409, moved: 409, busy: 429, request: 400 } as const;

export function playRoutes(home: Home, templates: Templates, guard: Guard, wakeDaemon: () => void): Hono {
  const channel = new PageChannel(home);
  const onError = (): never => {
    throw new TurnedAway('request', phrase('web.fault-too-large'));
  };
  return new Hono()
    .use(guard.checkSource, bodyLimit({ maxSize: LARGEST_REQUEST, onError }), compress())
    .get(`${LANGUAGE_ROUTE}/`, (context) => showBoard(context, templates))
    .post(`${LANGUAGE_ROUTE}/open`, async (context) =>
      context.json(await channel.open(await bodyOf(context, openingSchema), languageOf(context))),
    )
    .post(`${LANGUAGE_ROUTE}/check`, async (context) =>
      context.json(channel.check(await bodyOf(context, draftSchema), languageOf(context))),
    )
    .post(`${LANGUAGE_ROUTE}/menu`, async (context) =>
      context.json(channel.menu(await bodyOf(context, draftSchema), languageOf(context))),
    )
    .post(`${LANGUAGE_ROUTE}/send`, async (context) => {
      const receipt = channel.send(await bodyOf(context, sendingSchema), languageOf(context));
      wakeDaemon();
      return context.json(receipt);
    })
    .onError((error, context) => {
      if (!(error instanceof TurnedAway)) throw error;
      const refusal: Refusal = { why: error.why, message: templates.voice(languageOf(context)).say(error.reason) };
      return context.json(refusal, STATUS[error.why]);
    });
}

/** The post office gives the ticket itself, and links of its own, whose addresses are from the root. */
export function showBoard(context: Context, templates: Templates, own: Partial<Online> = {}): Response {
  const place = placeOf(context);
  const root = rootFrom(place.path);
  const ownLinks = (own.links ?? []).map(({ label, address }) => ({ label, address: root + address }));
  const otherLanguages = templates.languagesAt(place).filter(({ isCurrent }) => !isCurrent);
  const setup: Online = {
    words: wordsOf(WORDS, templates.voice(place.language)),
    address: `${root}play/${place.language}/`,
    ticket: own.ticket,
    links: [...ownLinks, ...otherLanguages.map(({ name, href }) => ({ label: name, address: href }))],
  };
  return context.html(templates.render('board', place, { setup: embedded(setup) }));
}

async function bodyOf<Schema extends z.ZodMiniType>(context: Context, schema: Schema): Promise<z.output<Schema>> {
  const text = await context.req.text();
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new TurnedAway('request', phrase('web.fault-bad-form'));
  }
}
