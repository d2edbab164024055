/** The practice post office: a mail program for every address, over the folder transport's files. */

import { type Context, Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { groupBy } from '../base/collections.ts';
import { type Language, moment, named, phrase } from '../base/phrase.ts';
import { InputError } from '../files/errors.ts';
import { startPracticeGame } from '../referee/channels/practice/new-game.ts';
import { handInReply, postSettles, recipientOf } from '../referee/channels/practice/replies.ts';
import { SentFolder, type SentMail } from '../referee/channels/practice/sent-mail.ts';
import { commandIn } from '../referee/commands/reading/words.ts';
import type { Home } from '../referee/game/home.ts';
import { seatNames } from '../referee/notify/blocks.ts';
import { findPublicGame } from '../referee/notify/public-game.ts';
import { readerOf, voiceOf } from '../referee/notify/readers.ts';
import { loadRules } from '../rule-sets/load.ts';
import { ruleSetIds } from '../rule-sets/registry.ts';
import { Voice } from '../wording/voice.ts';
import { requireHost } from './guard.ts';
import { formOf, LANGUAGE_ROUTE, languageOf, notFound, privatePages, redirectTo, type ShowPage } from './respond.ts';
import type { Templates } from './templates.ts';

const MAIL_ROUTE = `${LANGUAGE_ROUTE}/mail/:serial{\\d+}`;

/** A mail runs no script and loads nothing. It keeps our origin only so that its page can measure it. */
const LETTER_POLICY =
  "sandbox allow-same-origin; default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'";

const replySchema = z.object({ text: z.string(), action: z.enum(['check', 'send']) });
const newGameSchema = z.object({ rules: z.string(), seat: z.string() });

export function postOfficeRoutes(home: Home, templates: Templates, wakeDaemon: () => void): Hono {
  const post = new PostOffice(home, templates, wakeDaemon);
  return new Hono()
    .use(requireHost)
    .get(`${LANGUAGE_ROUTE}/`, (context) => post.lobby(context))
    .post(`${LANGUAGE_ROUTE}/`, (context) => post.startGame(context))
    .get(`${LANGUAGE_ROUTE}/box/:address`, (context) => post.openMailbox(context, context.req.param('address') ?? ''))
    .get(MAIL_ROUTE, (context) => post.showMail(context))
    .post(MAIL_ROUTE, (context) => post.reply(context))
    .get(`${MAIL_ROUTE}/html`, (context) => post.letter(context))
    .get(`${MAIL_ROUTE}/files/:index{\\d+}`, (context) => post.attachment(context));
}

function hasOrders(text: string): boolean {
  return text.split(/\r?\n/).some((line) => line.trim() !== '' && commandIn(line.trim()) === undefined);
}

class PostOffice {
  private readonly sent: SentFolder;
  private readonly show: ShowPage;
  /** What was last typed for each turn, so that a check or a refusal loses nothing. */
  private readonly drafts = new LRUCache<string, string>({ max: 100 });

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
      ruleSets: ruleSetIds().map((id) => this.describeRuleSet(id, language)),
      refusal,
    });
  }

  async startGame(context: Context): Promise<Response> {
    const { rules, seat } = await formOf(context, newGameSchema);
    try {
      const address = startPracticeGame(this.home, rules, seat, languageOf(context));
      await this.settle();
      return await this.openMailbox(context, address);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.status(400);
      return this.lobby(context, error.message);
    }
  }

  /** Leads to the address's newest mail, or to a page that waits for one later than `after`. */
  async openMailbox(context: Context, address: string, serial?: number): Promise<Response> {
    const after = serial ?? Number(context.req.query('after') ?? 0);
    const language = languageOf(context);
    const newest = (await this.sent.list()).find(({ to }) => to === address);
    if (newest && newest.serial > after) return redirectTo(context, `post/${language}/mail/${newest.serial}`);
    if (context.req.method === 'GET') return this.show(context, 'post-waiting', { address, newest });
    return redirectTo(context, `post/${language}/box/${encodeURIComponent(address)}?after=${after}`);
  }

  async showMail(context: Context): Promise<Response> {
    const language = languageOf(context);
    const mail = await this.mailIn(context);
    const { text, attachments } = await this.sent.open(mail);
    const mailbox = (await this.sent.list()).filter(({ to }) => to === mail.to);
    const newest = mailbox.find(({ game }) => game === mail.game) ?? mail;
    const sample = recipientOf(this.home, mail)?.sample.join('\n');
    const isNewest = newest.serial === mail.serial;
    return this.show(context, 'post-mail', {
      mail: { ...mail, text, when: this.templates.voice(language).say(moment(mail.date)) },
      recipient: this.describeRecipient(mail, language),
      isPublic: mail.game !== undefined && findPublicGame(this.home, mail.game) !== undefined,
      files: attachments.map(({ filename }, index) => ({ filename, index })),
      mailbox: mailbox.map((each) => ({ ...each, isOpen: each.serial === mail.serial })),
      newer: isNewest ? undefined : newest,
      draft: isNewest ? (this.drafts.get(this.draftKey(mail)) ?? sample) : '',
    });
  }

  async reply(context: Context): Promise<Response> {
    const mail = await this.mailIn(context);
    const { text, action } = await formOf(context, replySchema);
    const [latest = mail] = await this.sent.list();
    // A question such as "help" is no draft, and must not take the place of one.
    if (hasOrders(text)) this.drafts.set(this.draftKey(mail), text);
    handInReply(this.home, mail, action === 'check' ? `check\n${text}` : text);
    await this.settle();
    return this.openMailbox(context, mail.to, latest.serial);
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

  private settle(): Promise<void> {
    this.wakeDaemon();
    return postSettles(this.home);
  }

  private async mailIn(context: Context): Promise<SentMail> {
    const wanted = Number(context.req.param('serial'));
    return (await this.sent.list()).find(({ serial }) => serial === wanted) ?? notFound();
  }

  private draftKey(mail: SentMail): string {
    return [mail.to, mail.game, recipientOf(this.home, mail)?.n].join(' ');
  }

  private describeRecipient(mail: SentMail, language: Language): { name: string; isDue: boolean } {
    const recipient = recipientOf(this.home, mail);
    if (!recipient) return { name: mail.to, isDue: false };
    const voice = voiceOf(readerOf(this.home, mail.game, { language }));
    const role = recipient.isModerator ? voice.say(phrase('web.moderator')) : mail.to;
    return { name: voice.say(seatNames(recipient.seats)) || role, isDue: recipient.sample.length > 0 };
  }

  private describeRuleSet(id: string, language: Language): object {
    const { seats, names } = loadRules(id);
    const voice = new Voice({ language, names });
    const choices = seats.map((seat) => ({ id: seat, name: voice.say(named('seat', seat)) }));
    return { id, ...this.templates.describeRules(id, language), seats: choices };
  }
}
