/** The practice post office: every address's mail, from the folder transport's files, and the way to its board page. */

import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { groupBy } from '../base/collections.ts';
import { type Language, moment, named, phrase } from '../base/phrase.ts';
import { InputError } from '../files/errors.ts';
import { practiceTicket, recipientOf } from '../referee/channels/practice/mailboxes.ts';
import { startPracticeGame } from '../referee/channels/practice/new-game.ts';
import { SentFolder, type SentMail } from '../referee/channels/practice/sent-mail.ts';
import type { Home } from '../referee/game/home.ts';
import { seatNames } from '../referee/notify/blocks.ts';
import { findPublicGame } from '../referee/notify/public-game.ts';
import { readerOf, voiceOf } from '../referee/notify/readers.ts';
import { loadRules } from '../rule-sets/load.ts';
import { findRuleSet, ruleSetIds, variantsOf } from '../rule-sets/registry.ts';
import { Voice } from '../wording/voice.ts';
import { requireHost } from './guard.ts';
import { showBoard } from './play.ts';
import { formOf, LANGUAGE_ROUTE, languageOf, notFound, privatePages, redirectTo, type ShowPage } from './respond.ts';
import type { Templates } from './templates.ts';

const MAIL_ROUTE = `${LANGUAGE_ROUTE}/mail/:serial{\\d+}`;

/** A mail runs no script and loads nothing. It keeps our origin only so that its page can measure it. */
const LETTER_POLICY =
  "sandbox allow-same-origin; default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'";

const newGameSchema = z.object({ rules: z.string(), seat: z.string(), variant: z.string().optional() });

export function postOfficeRoutes(home: Home, templates: Templates, wakeDaemon: () => void): Hono {
  const post = new PostOffice(home, templates, wakeDaemon);
  return new Hono()
    .use(requireHost)
    .get(`${LANGUAGE_ROUTE}/`, (context) => post.lobby(context))
    .post(`${LANGUAGE_ROUTE}/`, (context) => post.startGame(context))
    .get(`${LANGUAGE_ROUTE}/games/:id`, (context) => post.board(context, context.req.param('id') ?? ''))
    .get(`${LANGUAGE_ROUTE}/box/:address`, (context) => post.openMailbox(context, context.req.param('address') ?? ''))
    .get(MAIL_ROUTE, (context) => post.showMail(context))
    .get(`${MAIL_ROUTE}/html`, (context) => post.letter(context))
    .get(`${MAIL_ROUTE}/files/:index{\\d+}`, (context) => post.attachment(context));
}

class PostOffice {
  private readonly sent: SentFolder;
  private readonly show: ShowPage;

  constructor(
    private readonly home: Home,
    private readonly templates: Templates,
    private readonly wakeDaemon: () => void,
  ) {
    this.sent = new SentFolder(home.folder);
    this.show = privatePages(home, templates, 'post');
  }

  async lobby(context: Context, refusal?: string): Promise<Response> {
    const language = languageOf(context);
    const mails = await this.sent.list();
    const mailboxes = [...groupBy(mails, ({ to }) => to).values()].map(([newest, ...older]) => {
      return { ...newest, ...this.describeRecipient(newest, language), count: older.length + 1 };
    });
    return this.show(context, 'post', {
      mailboxes: mailboxes.toSorted((a, b) => Number(b.isDue) - Number(a.isDue)),
      ruleSets: ruleSetIds().flatMap((id) =>
        [undefined, ...variantsOf(findRuleSet(id))].map((variant) => this.describeRuleSet(id, variant, language)),
      ),
      refusal,
    });
  }

  async startGame(context: Context): Promise<Response> {
    const { rules, seat, variant } = await formOf(context, newGameSchema);
    try {
      const options = optionsFor(rules, variant);
      const id = startPracticeGame(this.home, { rules, options, seat, language: languageOf(context) });
      this.wakeDaemon();
      return redirectTo(context, `post/${languageOf(context)}/games/${id}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.status(400);
      return this.lobby(context, error.message);
    }
  }

  /** The board page of the address `as`, or else of the game's first player. */
  board(context: Context, id: string): Response {
    const language = languageOf(context);
    const { address, ticket } = practiceTicket(this.home, id, context.req.query('as')) ?? notFound();
    const voice = this.templates.voice(language);
    const links = [
      { label: voice.say(phrase('web.inbox')), address: `post/${language}/box/${encodeURIComponent(address)}` },
      { label: voice.say(phrase('web.new-game')), address: `post/${language}/` },
    ];
    return showBoard(context, this.templates, { ticket, links });
  }

  /** Leads to the address's newest mail, or to a page that waits for its first. */
  async openMailbox(context: Context, address: string): Promise<Response> {
    const newest = (await this.sent.list()).find(({ to }) => to === address);
    if (!newest) return this.show(context, 'post-waiting', { address });
    return redirectTo(context, `post/${languageOf(context)}/mail/${newest.serial}`);
  }

  async showMail(context: Context): Promise<Response> {
    const language = languageOf(context);
    const mail = await this.mailIn(context);
    const { text, attachments } = await this.sent.open(mail);
    const mailbox = (await this.sent.list()).filter(({ to }) => to === mail.to);
    return this.show(context, 'post-mail', {
      mail: { ...mail, text, when: this.templates.voice(language).say(moment(mail.date)) },
      recipient: this.describeRecipient(mail, language),
      isPublic: mail.game !== undefined && findPublicGame(this.home, mail.game) !== undefined,
      files: attachments.map(({ filename }, index) => ({ filename, index })),
      mailbox: mailbox.map((each) => ({ ...each, isOpen: each.serial === mail.serial })),
    });
  }

  async letter(context: Context): Promise<Response> {
    const { html } = await this.sent.open(await this.mailIn(context));
    return context.html(html, 200, { 'Content-Security-Policy': LETTER_POLICY });
  }

  async attachment(context: Context): Promise<Response> {
    const { attachments } = await this.sent.open(await this.mailIn(context));
    const { filename = 'file', content } = attachments[Number(context.req.param('index'))] ?? notFound();
    return context.body(new Uint8Array(content), 200, {
      'Content-Type': 'application/octet-stream',
      'Content-Disposition': `attachment; filename="${filename.replace(/[^\w.-]/g, '_')}"`,
    });
  }

  private async mailIn(context: Context): Promise<SentMail> {
    const wanted = Number(context.req.param('serial'));
    return (await this.sent.list()).find(({ serial }) => serial === wanted) ?? notFound();
  }

  private describeRecipient(mail: SentMail, language: Language): { name: string; isDue: boolean; board?: string } {
    const recipient = recipientOf(this.home, mail);
    if (!recipient) return { name: mail.to, isDue: false };
    const voice = voiceOf(readerOf(this.home, mail.game, { language }));
    const role = recipient.isModerator ? voice.say(phrase('web.moderator')) : mail.to;
    const board = `post/${language}/games/${mail.game}?${new URLSearchParams({ as: mail.to })}`;
    return { name: voice.say(seatNames(recipient.seats)) || role, isDue: recipient.isDue, board };
  }

  private describeRuleSet(id: string, variant: string | undefined, language: Language): object {
    const { seats, names } = loadRules(id, optionsFor(id, variant));
    const voice = new Voice({ language, names });
    const choices = seats.map((seat) => ({ id: seat, name: voice.say(named('seat', seat)) }));
    return { id, variant, ...this.templates.describeRules(id, language, variant), seats: choices };
  }
}

function optionsFor(rulesId: string, variant: string | undefined): Record<string, string> {
  const { variantOption } = findRuleSet(rulesId);
  return variantOption && variant ? { [variantOption]: variant } : {};
}
