/** A referee in a temporary home, played by mail on a simulated clock. The mail is real MIME in and rendered mail out. */

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { flushOutbox, handleWaitingMail, tick } from '../../src/daemon/passes.ts';
import { seededChance } from '../../src/dice/chance.ts';
import { sha256 } from '../../src/dice/protocol.ts';
import { later, millisecondsOf } from '../../src/files/durations.ts';
import { verifyRecord } from '../../src/ledger/verify/verify.ts';
import { MailboxFault } from '../../src/mail/post.ts';
import { storeMail } from '../../src/referee/channels/mail/incoming/intake.ts';
import { planGame } from '../../src/referee/commands/moderator/game-file.ts';
import { auditOf } from '../../src/referee/game/audit.ts';
import { openHome } from '../../src/referee/game/home.ts';
import { summaryOf } from '../../src/referee/game/summary.ts';
import { readGame } from '../../src/referee/game/transactions.ts';
import { createGame } from '../../src/referee/play/setup/create.ts';

export const MODERATOR = 'gm@example.org';
export const AUSTRIA = 'austria@example.org';
export const GERMANY = 'germany@example.org';
export const ALLIES = 'allies@example.org';
export const FIRST_TURN = 'buy 6 inf, 2 art\nmove 12 inf, 2 art from Budapest to Serbia';

/** Three people at a game of 1914. */
export const ALPHA = {
  id: 'alpha',
  rules: 'aa1914',
  moderator: { email: MODERATOR, password: 'gm-secret' },
  deadline: '3d',
  players: [
    { email: AUSTRIA, seats: ['austria'], password: 'swordfish' },
    { email: GERMANY, seats: ['germany', 'ottoman'], password: 'pickelhaube' },
    { email: ALLIES, seats: ['russia', 'france', 'britain', 'italy', 'usa'], password: 'entente' },
  ],
};

export function rawMail({ from, subject, text, messageId, date, replyTo, headers = [] }) {
  return Buffer.from(
    [
      `From: ${from}`,
      'To: referee@example.org',
      `Subject: ${subject}`,
      `Message-ID: ${messageId}`,
      `Date: ${new Date(date).toUTCString()}`,
      ...(replyTo ? [`In-Reply-To: ${replyTo}`, `References: ${replyTo}`] : []),
      ...headers,
      'Content-Type: text/plain; charset=utf-8',
      'Content-Transfer-Encoding: 8bit',
      '',
      text,
    ].join('\r\n'),
  );
}

export class Table {
  now = '2027-01-04T12:00:00.000Z';
  /** Every mail sent, oldest first: `{ to, subject, text, html, attachments, messageId }`, and `flat`, the text on one line. */
  sent = [];
  logs = [];
  /** Raw mail that the next `tick` finds: `{ source, receivedAt }`. */
  mailbox = [];
  isMailboxDown = false;
  /** Set it to `(mail) => Dispatch` to have the server refuse. */
  refuse = undefined;
  /** Skips rendering, for long games whose mail nobody reads. */
  isQuiet = false;
  written = 0;
  /** Tables with the same seed draw the same game secrets. */
  seed = 'table';
  secretsDrawn = 0;

  /** `file` is a game file as an object, and `config` adds to referee.yaml. Maps are off unless it says otherwise. */
  static async open(file = ALPHA, config = {}, { now, seed } = {}) {
    const table = new Table();
    table.now = now ?? table.now;
    table.seed = seed ?? table.seed;
    table.folder = mkdtempSync(join(tmpdir(), 'referee-'));
    writeFileSync(
      join(table.folder, 'referee.yaml'),
      stringify({ address: 'referee@example.org', maps: false, ...config }),
    );
    table.home = await openHome(table.folder, table.options);
    try {
      onTestFinished(() => table.close());
    } catch {
      // Outside a test, whoever opened the table closes it.
    }
    await table.create(file);
    return table;
  }

  get options() {
    const log = () => pino({ level: 'info' }, { write: (line) => this.logs.push(line) });
    const newGameSecret = () => sha256(`${this.seed} ${this.secretsDrawn++}`);
    return { now: () => this.now, newGameSecret, log, isStrict: true };
  }

  get post() {
    const send = async (mail) => {
      const refusal = this.refuse?.(mail);
      if (!refusal) this.sent.push({ ...mail, flat: mail.text.replace(/\s+/g, ' ') });
      return refusal ?? { is: 'sent' };
    };
    const drain = async (_, take) => {
      if (this.isMailboxDown) throw new MailboxFault('the server is down', false);
      for (const mail of this.mailbox.splice(0)) await take({ origin: 'a test', ...mail });
    };
    return { courier: { send, close: async () => {} }, mailbox: { drain, watch: () => {}, close: async () => {} } };
  }

  close() {
    this.home.store.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async create(file) {
    this.file = file;
    const plan = planGame(file, join(this.folder, 'game.yaml'));
    if (plan.file.beacon && !this.home.config.beacon.urls)
      throw new Error('No test may ask the public relays: give `beacon: false`, or a relay from drand.ts');
    createGame(this.home, plan);
    await this.flush();
  }

  /** Sends what is owed. A mail that can't be worded, or was set aside, fails the test. */
  async flush() {
    const { outbox } = this.home.store;
    if (this.isQuiet) for (const { id } of outbox.unsent()) outbox.markSent(id, this.now);
    await flushOutbox(this.home, this.post.courier);
    const unworded = outbox.unsent().find((row) => row.fault?.includes('could not be written'));
    if (unworded) throw new Error(unworded.fault);
    const fault = this.logs.find((line) => /"err":/.test(line));
    if (fault && !this.expectsFaults) throw new Error(JSON.parse(fault).err.stack);
  }

  /** Options: `subject`, `replyTo` (a mail or a Message-ID), `date`, `headers`, `messageId`. */
  compose(from, text, { replyTo, ...options } = {}) {
    this.written += 1;
    const defaults = {
      subject: `[${this.file.id}] orders`,
      messageId: `<${this.written}@test.example>`,
      date: this.now,
    };
    return rawMail({ from, text, ...defaults, ...options, replyTo: replyTo?.messageId ?? replyTo });
  }

  /** Delivers raw mail, and gives all the mail that it caused. */
  async deliver(source) {
    const before = this.sent.length;
    await storeMail(this.home, { source, receivedAt: this.now, origin: 'a test' });
    await handleWaitingMail(this.home);
    await this.flush();
    return this.sent.slice(before);
  }

  /** Sends a mail just as it is written, and gives the referee's answer to it, if any. */
  async send(from, text, options = {}) {
    const caused = await this.deliver(this.compose(from, text, options));
    return caused.find((mail) => mail.isReply && mail.to === from);
  }

  /** Replies to the latest mail that this address got. */
  reply(from, text, options = {}) {
    return this.send(from, text, { replyTo: this.lastTo(from), ...options });
  }

  /** A fresh mail with the game file's password, and a line that names the turn. */
  signed(from, text, options = {}) {
    const { password } = [...this.file.players, this.file.moderator].find((person) => person.email === from);
    return this.send(from, `password ${password}\nturn ${this.show().turn}\n${text}`, options);
  }

  /** `mod('rollback because …')` */
  mod(command) {
    const { email, password } = this.file.moderator;
    return this.send(email, `password ${password}\nmod ${command}`);
  }

  /** Every due person sends what a bot would, for so many resolutions or until the game ends. */
  async play(resolutions) {
    const target = this.show().resolutions + resolutions;
    while (this.show().resolutions < target && this.show().status === 'active') {
      const { due, submitted, players, turn } = this.show();
      const player = players.find(({ seats }) => seats.some((seat) => due.includes(seat) && !submitted.includes(seat)));
      if (!player) throw new Error(`Turn ${turn} waits for nobody who could be written for`);
      const seat = player.seats.find((each) => due.includes(each) && !submitted.includes(each));
      const text = this.look(({ rules, position }) =>
        rules.bot(rules.view(position, [seat]), seat, seededChance(`${turn}`)),
      );
      const answer = await this.signed(player.email, `seat ${seat}\n${text.join('\n')}`);
      if (this.show().turn === turn && !this.show().submitted.includes(seat))
        throw new Error(answer?.text ?? text.join('\n'));
    }
  }

  /** Lets time pass ("3d"), runs one pass, and gives the mail that it caused. */
  async tick(duration = '0') {
    const before = this.sent.length;
    this.now = later(this.now, millisecondsOf(duration));
    await tick(this.home, this.post);
    await this.flush();
    return this.sent.slice(before);
  }

  mailTo(address) {
    return this.sent.filter((mail) => mail.to === address);
  }

  lastTo(address) {
    return this.mailTo(address).at(-1);
  }

  look(look) {
    return readGame(this.home, this.file.id, look);
  }

  /** As `game show --json` prints it. */
  show() {
    return this.look((game) => ({ ...summaryOf(game), position: game.position }));
  }

  audit() {
    return JSON.parse(JSON.stringify(this.look(auditOf)));
  }

  /** Gives `verifyRecord`'s result for the game's public record. */
  verify(options) {
    return verifyRecord(this.audit(), options);
  }
}
