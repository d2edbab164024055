/** The moderator's desk. */

import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { type Language, moment } from '../base/phrase.ts';
import { healthOf } from '../referee/channels/health.ts';
import { outboxState, retryUnsent, setAsideMail } from '../referee/channels/mail/queues.ts';
import { deskEntryOf } from '../referee/commands/moderator/overview.ts';
import type { Home } from '../referee/game/home.ts';
import { RulesMissing } from '../referee/game/rulebook.ts';
import { gamesModeratedBy, tryReadWhole } from '../referee/game/transactions.ts';
import { commandSchema } from './desk-commands.ts';
import { DeskGame } from './desk-game.ts';
import { requireHost } from './guard.ts';
import { formOf, LANGUAGE_ROUTE, languageOf, moderatorOf, notFound, privatePages, redirectTo } from './respond.ts';
import type { Templates } from './templates.ts';

const retrySchema = z.object({ queue: z.enum(['outbox', 'inbox']), id: z.coerce.number().int().optional() });

/** A game that can't be opened. `why` is a catalogue key. */
interface StoppedGame {
  readonly id: string;
  readonly why: string;
  readonly detail?: string;
}

export function deskRoutes(home: Home, templates: Templates, wakeDaemon: () => void): Hono {
  const show = privatePages(home, templates, 'desk');
  const routes = new Hono();
  const open = (context: Context, id: string): DeskGame | StoppedGame => {
    const read = tryReadWhole(home, id, deskEntryOf);
    if (read.ok) return new DeskGame(home, templates, read.value, languageOf(context));
    return stoppedGame(context, id, read.error);
  };
  const gameIn = (context: Context): DeskGame | StoppedGame => {
    const id = context.req.param('id') ?? '';
    return gamesOf(home, context).includes(id) ? open(context, id) : notFound();
  };

  routes.get(`${LANGUAGE_ROUTE}/`, (context) => {
    const all = gamesOf(home, context).map((id) => open(context, id));
    const games = all.filter((game) => game instanceof DeskGame).toSorted((a, b) => b.urgency - a.urgency);
    const stopped = all.filter((game) => !(game instanceof DeskGame));
    const isHost = moderatorOf(context) === undefined;
    const post = isHost ? postOverview(home, templates, languageOf(context)) : { hidesPost: true };
    return show(context, 'desk', { ...post, stopped, games: games.map((game) => game.summary) });
  });

  routes.post(`${LANGUAGE_ROUTE}/retry`, requireHost, async (context) => {
    const { queue, id } = await formOf(context, retrySchema);
    if (queue === 'outbox') retryUnsent(home, id);
    else if (id !== undefined && canRetry(home, id)) home.store.inbox.settle(id, 'waiting');
    wakeDaemon();
    return redirectTo(context, `desk/${languageOf(context)}/#mail`);
  });

  routes.on(['GET', 'POST'], `${LANGUAGE_ROUTE}/games/:id`, async (context) => {
    const posted = context.req.method === 'POST' ? await formOf(context, commandSchema) : undefined;
    const game = gameIn(context);
    if (!(game instanceof DeskGame)) return show(context, 'desk-stopped', { game });
    if (!posted) return show(context, 'desk-game', await game.page(commandSchema.safeParse(context.req.query()).data));
    const outcome = game.run(posted);
    return show(context, 'desk-game', await game.afresh().page(outcome.is === 'done' ? undefined : posted, outcome));
  });
  return routes;
}

/** Looked up at each request, so a handover closes a game to its old moderator at once. */
function gamesOf(home: Home, context: Context): string[] {
  const moderator = moderatorOf(context);
  return moderator === undefined ? home.store.games.ids() : gamesModeratedBy(home, moderator);
}

/** Only a fault of the rules is given in full, and only to the host: any other could tell of the position. */
function stoppedGame(context: Context, id: string, fault: Error): StoppedGame {
  if (!(fault instanceof RulesMissing)) return { id, why: 'stopped-damaged' };
  return { id, why: 'stopped-rules', detail: moderatorOf(context) === undefined ? fault.message : undefined };
}

/** A mail that could not be parsed at all has to be mended as a file. */
function canRetry({ store }: Home, id: number): boolean {
  return store.inbox.withVerdict('set-aside').some((row) => row.id === id && row.mail !== null);
}

/** The mail is of every game, so only the host sees it. */
function postOverview(home: Home, templates: Templates, language: Language): object {
  const when = (instant: string): string => templates.voice(language).say(moment(instant));
  const { mail, paused } = outboxState(home);
  const setAside = setAsideMail(home);
  const health = healthOf(home);
  return {
    health: (['mailbox', 'outbox', 'clock'] as const).map((part) => ({ label: `health-${part}`, ok: health[part].ok })),
    outages: Object.values(home.store.notes.get('outage')?.causes ?? {}),
    paused: paused && { until: when(paused.until), reason: paused.reason },
    unsent: mail.map((each) => ({ ...each, since: when(each.queuedAt) })),
    setAside: setAside.map((each) => ({ ...each, since: when(each.storedAt), canRetry: canRetry(home, each.id) })),
  };
}
