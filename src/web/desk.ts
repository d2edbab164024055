/** The moderator's desk. */

import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { type Language, moment, phrase } from '../base/phrase.ts';
import { healthOf } from '../referee/channels/health.ts';
import { outboxState, retryUnsent, setAsideMail } from '../referee/channels/mail/queues.ts';
import { moderateDirectly } from '../referee/commands/moderator/acts.ts';
import { type DeskEntry, deskDetailsOf, deskEntryOf } from '../referee/commands/moderator/overview.ts';
import { reasonsIn } from '../referee/game/guards.ts';
import type { Home } from '../referee/game/home.ts';
import { gamesModeratedBy, hasRules, readGame } from '../referee/game/transactions.ts';
import { notice, seatNames } from '../referee/notify/blocks.ts';
import { readerOf, voiceOf } from '../referee/notify/readers.ts';
import { layOutNotice } from '../report/layout/lay-out.ts';
import { Wording } from '../report/layout/wording.ts';
import type { Block } from '../report/letter.ts';
import { printerFor } from '../report/print/printer.ts';
import { type Reader, renderReportFragment } from '../report/render.ts';
import { type Command, commandForm, commandMenu, commandSchema, requestOf } from './desk-commands.ts';
import { requireHost } from './guard.ts';
import { formOf, LANGUAGE_ROUTE, languageOf, moderatorOf, notFound, privatePages, redirectTo } from './respond.ts';
import type { Templates } from './templates.ts';

const retrySchema = z.object({ queue: z.enum(['outbox', 'inbox']), id: z.coerce.number().int().optional() });

interface Outcome {
  readonly is: 'refused' | 'previewed' | 'outdated' | 'shown' | 'done';
  readonly answer?: string;
  readonly enclosure?: string;
  readonly reasons?: readonly string[];
}

export function deskRoutes(home: Home, templates: Templates, wakeDaemon: () => void): Hono {
  const show = privatePages(home, templates, 'desk');
  const routes = new Hono();
  const gameIn = (context: Context): DeskGame => {
    const id = context.req.param('id') ?? '';
    return gamesOf(home, context).includes(id) ? new DeskGame(home, templates, id, languageOf(context)) : notFound();
  };

  routes.get(`${LANGUAGE_ROUTE}/`, (context) => {
    const language = languageOf(context);
    const games = gamesOf(home, context)
      .filter((id) => hasRules(home, id))
      .map((id) => new DeskGame(home, templates, id, language))
      .toSorted((a, b) => b.urgency - a.urgency);
    const isHost = moderatorOf(context) === undefined;
    const post = isHost ? postOverview(home, templates, language) : { hidesPost: true };
    return show(context, 'desk', { ...post, games: games.map((game) => game.summary) });
  });

  routes.post(`${LANGUAGE_ROUTE}/retry`, requireHost, async (context) => {
    const { queue, id } = await formOf(context, retrySchema);
    if (queue === 'outbox') retryUnsent(home, id);
    else if (id !== undefined && canRetry(home, id)) home.store.inbox.settle(id, 'waiting');
    wakeDaemon();
    return redirectTo(context, `desk/${languageOf(context)}/#mail`);
  });

  routes.get(`${LANGUAGE_ROUTE}/games/:id`, async (context) => {
    const command = commandSchema.safeParse(context.req.query()).data;
    return show(context, 'desk-game', await gameIn(context).page(command));
  });

  routes.post(`${LANGUAGE_ROUTE}/games/:id`, async (context) => {
    const command = await formOf(context, commandSchema);
    const outcome = gameIn(context).run(command);
    return show(context, 'desk-game', await gameIn(context).page(outcome.is === 'done' ? undefined : command, outcome));
  });
  return routes;
}

/** Looked up at each request, so a handover closes a game to its old moderator at once. */
function gamesOf(home: Home, context: Context): string[] {
  const moderator = moderatorOf(context);
  return moderator === undefined ? home.store.games.ids() : gamesModeratedBy(home, moderator);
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

/** One game as it stands at one request, worded in the moderator's time zone. */
class DeskGame {
  private readonly entry: DeskEntry;
  private readonly reader: Reader;

  constructor(
    private readonly home: Home,
    private readonly templates: Templates,
    id: string,
    language: Language,
  ) {
    this.entry = readGame(home, id, deskEntryOf);
    this.reader = readerOf(home, id, { language, timezone: this.entry.timezone });
  }

  /** Games that wait for the moderator come first, and finished ones last. */
  get urgency(): number {
    const { inReview, held, isOverdue, openDisputes, status } = this.entry;
    if (inReview || held || isOverdue || openDisputes.length > 0) return 2;
    return status === 'finished' ? 0 : 1;
  }

  get summary(): object {
    const { entry } = this;
    const voice = voiceOf(this.reader);
    return {
      ...entry,
      rules: this.templates.describeRules(entry.rulesId, voice.language).title,
      state: voice.say(phrase(`mod.game-${entry.status}`, { n: entry.n })),
      awaited: voice.say(seatNames(entry.silentSeats)),
      deadline: entry.deadline && voice.say(moment(entry.deadline)),
      disputes: entry.openDisputes.map(({ number, n, seats, objection }) => ({
        number,
        objection,
        title: voice.say(phrase('table.dispute-filed', { who: seatNames(seats), number, n })),
      })),
    };
  }

  async page(command: Command | undefined, outcome?: Outcome): Promise<object> {
    const { roster, review } = readGame(this.home, this.entry.id, deskDetailsOf);
    return {
      game: this.summary,
      roster: this.printed(roster),
      review: review && (await renderReportFragment(review, this.reader, { maps: this.home.config.maps })),
      menu: commandMenu(command),
      form: command && commandForm(command),
      canConfirm: outcome?.is === 'previewed' || outcome?.is === 'outdated',
      outcome,
    };
  }

  /** Acts only on the game that was previewed, so a second click or a reloaded page can't void a second turn. */
  run(command: Command): Outcome {
    const isConfirmed = command.previewedAt === this.entry.head;
    const request = { ...requestOf(command, !isConfirmed), language: this.reader.language };
    try {
      const { blocks, enclosures } = moderateDirectly(this.home, this.entry.id, request);
      if (command.verb === 'show') return { is: 'shown', enclosure: enclosures?.[0]?.text };
      const answer = this.printed(blocks);
      if (isConfirmed) return { is: 'done', answer };
      return { is: command.previewedAt === undefined ? 'previewed' : 'outdated', answer };
    } catch (error) {
      return { is: 'refused', reasons: reasonsIn(error).map((reason) => voiceOf(this.reader).say(reason)) };
    }
  }

  private printed(blocks: readonly Block[]): string {
    const { sections } = layOutNotice(notice(phrase('mod.subject-act'), ...blocks), new Wording(this.reader));
    const printer = printerFor('html', this.reader.overrides);
    return sections.flatMap(({ pieces }) => pieces.map((piece) => printer.piece(piece))).join('\n');
  }
}
